import { Button } from "./Button";

interface SegmentsProps<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  nameOf(choice: Choice): string;
  onChoose(choice: Choice): void;
}

/** A row of buttons, one of which is pressed. */
export function Segments<Choice>({ label, choices, chosen, ...props }: SegmentsProps<Choice>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map((choice) => (
        <Button key={choice} pressed={choice === chosen} onClick={() => props.onChoose(choice)}>
          {props.nameOf(choice)}
        </Button>
      ))}
    </fieldset>
  );
}
