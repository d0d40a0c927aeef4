import "./figures.css";

/** A row of figures, each over its name. */
export function Figures({ figures }: { figures: (string | number)[][] }) {
  return (
    <div class="figures">
      {figures.map(([value, name]) => (
        <p key={name} class="figure">
          <b>{value}</b> {name}
        </p>
      ))}
    </div>
  );
}
