// Which scene the page shows when it loads: the work that it had before a reload, or the one in its
// address. A link is "#scene=" and then the scene's file, gzipped, in base64url; or "#lesson=" and a name.
import { gzip } from "pako";
import { core, lend, textAt } from "../host/module";
import { attempt, report } from "../host/page";
import { fromBase64, lookAtLocks, orElse, putFile, toBase64 } from "../host/store";

const PREFIX = "#scene=";
const GZIP_START = "H4sI";
const LIMIT_LINK_CHARACTERS = 500000; // as in platform/browser.h
const LINK_NAME = "The link"; // of the file that it becomes, which messages start with
const LEFT_KEY = "gaitpad:left";

export function share(sceneText: string): boolean {
  const packed = toBase64(gzip(sceneText)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (packed.length > LIMIT_LINK_CHARACTERS) return false;
  history.replaceState(null, "", PREFIX + packed);
  void attempt(
    () => navigator.clipboard.writeText(location.href),
    "This browser does not allow copying here. Copy the link from the address bar.",
  );
  return true;
}

function openLink(): void {
  const lesson = /^#lesson=(.*)/.exec(location.hash)?.[1];
  if (lesson) lend((copy) => core.sandbox_open_lesson(copy(lesson)));
  if (!location.hash.startsWith(PREFIX)) return;
  const packed = location.hash.slice(PREFIX.length);
  if (packed.length > LIMIT_LINK_CHARACTERS)
    return report(`${LINK_NAME}: is longer than the limit of ${LIMIT_LINK_CHARACTERS} characters; ask for the file`);
  const bytes = orElse(undefined, () => fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/")));
  if (!bytes || !packed.startsWith(GZIP_START)) return report(`${LINK_NAME}: is damaged or cut short`);
  putFile(LINK_NAME, bytes);
  lend((copy) => core.sandbox_open_link(copy(LINK_NAME)));
}

/** False if some unsaved work could not be kept. */
function leave(): boolean {
  const folder = core.sandbox_keep();
  orElse(undefined, () => sessionStorage.setItem(LEFT_KEY, `${folder ? textAt(folder) : ""}\n${location.hash}`));
  return folder !== 0;
}

export function startSession(): void {
  const [folder = "", hash] = orElse(null, () => sessionStorage.getItem(LEFT_KEY))?.split("\n") ?? [];
  const resume = (): boolean => lend((copy) => core.sandbox_resume(copy(folder))) !== 0;
  if (hash !== location.hash || !resume()) openLink();

  addEventListener("hashchange", openLink);
  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => {
    if (!leave()) event.preventDefault(); // so that the browser asks first
  });
  for (const change of ["storage", "focus"]) addEventListener(change, () => void lookAtLocks());
}
