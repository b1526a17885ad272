// A link is `#VIEW/1.DATA`. The data is JSON, compressed with zlib and then in base64url.
// zlib's checksum is what shows a link to be damaged.
import type { Lang } from "ddart";
import * as v from "valibot";
import { lang, langShape } from "./settings.ts";
import { MAX_TEXT_LENGTH, newSeed, shapes, type View, type Work } from "./work.ts";

const FORMAT = 1;
/** JSON takes up to six bytes for a character. */
const MAX_JSON_BYTES = 6 * MAX_TEXT_LENGTH + 1000;
/** Chromium drops an address that is longer than 2 MiB. */
export const MAX_LINK_LENGTH = 2_000_000;

export type LinkFault = "damagedLink" | "newerLink";

/** Each link that is made differs from the last, so that it opens without the changes made to that one. */
export async function encodeFragment<V extends View>(view: V, work: Work[V]): Promise<string> {
  const json = new Blob([JSON.stringify({ lang: lang.value, work, salt: newSeed() })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (it) => String.fromCharCode(it));
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${view}/${FORMAT}.${data}`;
}

/** Shows some work as a link would, so that the visitor's own is left alone. */
export async function visit<V extends View>(view: V, work: Work[V]): Promise<void> {
  location.hash = await encodeFragment(view, work);
}

/** Reads what follows the slash. */
export async function readLink<V extends View>(
  view: V,
  link: string,
): Promise<{ lang: Lang; work: Work[V] } | LinkFault> {
  const [, format, data = ""] = /^(\d+)\.([\w-]+)/.exec(link) ?? [];
  if (Number(format) > FORMAT) return "newerLink";
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (it) => it.charCodeAt(0))]);
    const json = packed
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limitByteCount(MAX_JSON_BYTES));
    const opened = await new Response(json).json();
    return {
      lang: v.parse(langShape, opened.lang),
      work: v.parse<v.GenericSchema<Work[V]>>(shapes[view], opened.work),
    };
  } catch {
    return "damagedLink";
  }
}

function limitByteCount(bytes: number): TransformStream<Uint8Array, Uint8Array> {
  let left = bytes;
  return new TransformStream({
    transform(chunk, out): void {
      left -= chunk.length;
      if (left < 0) throw new RangeError("the link holds too much");
      out.enqueue(chunk);
    },
  });
}
