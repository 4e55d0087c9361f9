// formats/json_scan.h and formats/recode.h. JSON.parse alone would not do: it tells no places, and
// builds the whole tree.
import { visit } from "jsonc-parser";
import { append, bytesAt, encoder, functionAt, lend, rawTextAt, textAt, wordsAt, type Pointer } from "./module";

const enum Token {
  Null,
  False,
  True,
  Number,
  String,
  Key,
  OpenList,
  OpenObject,
  Close,
}

/** Thrown to leave the parser. */
class Stop extends Error {}

/** Only the escapes are decoded, since the bytes between them need not be UTF-8. */
function unescaped(raw: string, bytes: Uint8Array): Uint8Array {
  const out = new Uint8Array(bytes.length);
  let length = 0;
  let next = 0;
  const add = (piece: Uint8Array): void => {
    out.set(piece, length);
    length += piece.length;
  };
  for (const escapes of raw.matchAll(/(?:\\u.{4}|\\.){1,4096}/g)) {
    add(bytes.subarray(next, escapes.index));
    add(encoder.encode(JSON.parse(`"${escapes[0]}"`) as string));
    next = escapes.index + escapes[0].length;
  }
  add(bytes.subarray(next));
  return out.subarray(0, length);
}

export function json_scan(text: Pointer, length: number, listener: Pointer, context: Pointer, fault: Pointer): boolean {
  const source = rawTextAt(text, length);
  const listen = functionAt(listener);
  let valid = true;

  const tell = (token: Token, end: number, at = text, size = 0): void => {
    if (!listen(context, token, at, size, end)) throw new Stop();
  };
  const tellString = (token: Token, offset: number, size: number): void => {
    const raw = source.slice(offset + 1, offset + size - 1);
    if (!raw.includes("\\")) return tell(token, offset + size, text + offset + 1, raw.length);
    const bytes = unescaped(raw, bytesAt(text + offset + 1, raw.length));
    lend((copy) => tell(token, offset + size, copy(bytes), bytes.length));
  };
  // Where the text is cut short, the parser tells of a closing bracket that is not there.
  const bracket = (token: Token) => (offset: number) => offset < length && tell(token, offset + 1);

  try {
    visit(
      source,
      {
        onArrayBegin: bracket(Token.OpenList),
        onObjectBegin: bracket(Token.OpenObject),
        onArrayEnd: bracket(Token.Close),
        onObjectEnd: bracket(Token.Close),
        onObjectProperty: (_key, offset, size) => tellString(Token.Key, offset, size),
        onLiteralValue(value: unknown, offset, size) {
          if (typeof value === "string") tellString(Token.String, offset, size);
          else if (typeof value === "number") tell(Token.Number, offset + size, text + offset, size);
          else tell(value === null ? Token.Null : value ? Token.True : Token.False, offset + size);
        },
        onError(_code, offset) {
          valid = false;
          wordsAt(fault, 1)[0] = offset;
          throw new Stop();
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return valid;
}

export function recode(bytes: Pointer, size: number, encoding: Pointer, unitSize: number, out: Pointer): boolean {
  if (unitSize > 2) return false; // no browser reads UTF-32
  append(out, encoder.encode(new TextDecoder(textAt(encoding)).decode(bytesAt(bytes, size))));
  return true;
}
