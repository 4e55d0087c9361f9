// Files that are picked in the browser's dialog, or dropped on the page.
import { core, lend } from "../host/module";
import { attempt } from "../host/page";
import { putFile } from "../host/store";

/** What a map refers to. These may come with it, and are not opened themselves. */
const SIDE_FILE = /\.(tsx|tsj|tx|tj|ldtkl)$/i;
const MAP = /\.(tmx|tmj|ldtk)$/i;

async function open(files: File[]): Promise<void> {
  for (const file of files) {
    const bytes = file.size > core.file_size_limit() ? new ArrayBuffer(0) : await file.arrayBuffer();
    putFile(file.name, new Uint8Array(bytes), file.size);
  }
  const names = files.map((file) => file.name);
  const map = names.find((name) => MAP.test(name));
  const own = map ? [map] : names.filter((name) => !SIDE_FILE.test(name));
  for (const name of own.length > 0 ? own : names) lend((copy) => core.sandbox_drop(copy(name)));
}

/** `sandbox` is marked as busy while they are read. */
export function listenForFiles(sandbox: HTMLElement, picker: HTMLInputElement): void {
  const openAll = (list: FileList | null | undefined): void => {
    const files = Array.from(list ?? []);
    sandbox.ariaBusy = "true";
    void attempt(() => open(files), `${files[0]?.name}: cannot be read; if it is a folder, open a file in it`).then(
      () => (sandbox.ariaBusy = null),
    );
  };
  picker.onchange = () => {
    openAll(picker.files);
    picker.value = ""; // so that the same file can be picked again
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openAll(event.dataTransfer?.files);
  });
}
