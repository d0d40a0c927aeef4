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

interface FileButtonProps {
  onFile(file: File): void;
  label?: string;
  icon?: IconName;
  kind?: "plain";
  children?: string;
}

/** It names no file types: phones grey out every file of a type that they do not know. */
export function FileButton({ onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // So that choosing the same file again is a change.
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
