import { useRef } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./icons";

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveDated(name: string, extension: string, content: Blob): void {
  download(`fairmines-${name}-${new Date().toISOString().slice(0, 10)}.${extension}`, content);
}

/**
 * A hidden `input` to render, and the way to open it. Give `accept` only for pictures: phones grey
 * out every file of a type that they do not know.
 */
export function useFilePicker(onFile: (file: File) => void, accept?: "image/*") {
  const element = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // So that choosing the same file again is a change.
    currentTarget.value = "";
  };
  return {
    input: <input ref={element} type="file" accept={accept} hidden onChange={take} />,
    pick: () => element.current?.click(),
  };
}

interface FileButtonProps {
  onFile(file: File): void;
  accept?: "image/*";
  label?: string;
  icon?: IconName;
  kind?: "primary" | "plain" | "link";
  children?: string;
}

export function FileButton({ onFile, accept, ...button }: FileButtonProps) {
  const { input, pick } = useFilePicker(onFile, accept);
  return (
    <>
      <Button {...button} onClick={pick} />
      {input}
    </>
  );
}
