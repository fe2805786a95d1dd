import type { ReactiveElement } from "lit";

/** Takes a file that is dropped on an element. Dragged text is left to the field under it. */
export class FileDrop {
  hovering = false;

  constructor(host: ReactiveElement, open: (file: File) => unknown) {
    const listen = (type: "dragover" | "dragleave" | "drop"): void =>
      host.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        this.hovering = type === "dragover";
        host.requestUpdate();
        const [file] = event.dataTransfer.files;
        if (type === "drop" && file) open(file);
      });
    listen("dragover");
    listen("dragleave");
    listen("drop");
  }
}
