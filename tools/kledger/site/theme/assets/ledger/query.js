// The syntax of a query, as searching/query.py reads it. One table of queries tests both.
export class QueryError extends Error {}

const TOKEN = /(?:[^\s",]|"[^"]*"?|(?<=[0-9]),(?=[0-9]))+/g;
const AXIS = /^([a-z][a-z0-9_]*)(>=|<=|=|>|<)(.*)$/;
const SIZE = /^([0-9]{1,15}|[0-9]{1,3}([,_][0-9]{3}){1,4}|[0-9]{1,6}[km])$/;

export const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
export const squash = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
export const term = (field, typed, choices, more) => ({ field, typed, choices, spans: [], topic: "", architecture: "", ...more });

export function gpuWords(name) {
  const spaced = name.toLowerCase().replaceAll("pci-e", "pcie").replace(/(pcie|nvl|rtx)|(sxm)[0-9]?/g, " $1$2 ");
  return spaced.replace(/([0-9]) +gb\b/g, "$1gb").match(/[a-z0-9]+/g) ?? [];
}

export function canonicalDtype(spelling, { spelt }) {
  const word = spelling.trim().replace(/^torch\./, "").replace(/[^a-z0-9]+/g, "_").replace(/^_+|_+$/g, "");
  return /^[a-z]/.test(word) ? own(spelt, word) ?? word : "unspecified";
}

export function tidied(query, { longest }) {
  if (query.length > longest) throw new QueryError(`a query may be ${longest} characters long; shorten it`);
  return query.toLowerCase().trim().replace(/\s+/g, " ").replace(/ *(>=|<=|[=><:]) */g, "$1")
    .replace(/\b([0-9]+k?)<(=?)([a-z]\w*)(?=<)/g, "$3>$2$1 $3")
    .replace(/\b([0-9]+k?) ?(?:\.{2,3}|[…–]|to) ?(?=[0-9]+k?\b)/g, "$1..");
}

export const tokensOf = (tidyQuery) => (tidyQuery.match(TOKEN) ?? []).map((token) => token.replaceAll('"', ""));

export const sizeOf = (token) => (SIZE.test(token) ? Number(token.replace(/[,_km]/g, "")) * ({ k: 2 ** 10, m: 2 ** 20 }[token.at(-1)] ?? 1) : null);

export const takes = ({ spans }, size) => spans.some(([least, most]) => least <= size && size <= most);

export function spanOf(text) {
  const ends = text.split(/\.\.|-/).map(sizeOf);
  return ends.length > 2 || ends.includes(null) ? [] : [[Math.min(...ends), Math.max(...ends)]];
}

function spansOf(relation, text) {
  if (relation === "=") {
    const listed = spanOf(text).length ? [spanOf(text)] : text.split(",").map(spanOf);
    return listed.every(({ length }) => length) ? listed.flat() : [];
  }
  const [size, isStrict] = [sizeOf(text), !relation.includes("=")];
  return size === null ? [] : [relation.includes(">") ? [size + isStrict, 2 ** 53] : [0, size - isStrict]];
}

// A filter or an axis. Null for a bare word.
export function statedTerm(token, vocabulary) {
  const axis = AXIS.exec(token);
  if (axis) {
    const spans = spansOf(axis[2], axis[3]);
    if (!spans.length) throw new QueryError(`"${token}" needs a whole number, as in ${axis[1]}=4096 or ${axis[1]}=1..64`);
    return term("axis", token, [axis[1]], { spans });
  }
  const colon = token.indexOf(":");
  if (colon < 0) return null;
  const [field, value] = [token.slice(0, colon), token.slice(colon + 1)];
  const { filters, levels } = vocabulary;
  if (!filters.includes(field)) throw new QueryError(`unknown filter "${field}"; use one of: ${filters.join(", ")}`);
  if (!squash(value)) throw new QueryError(`the filter "${field}" needs a value`);
  if (field === "evidence" && !levels.includes(value)) throw new QueryError(`unknown evidence "${value}"; use one of: ${levels.join(", ")}`);
  return term(field, token, [field === "dtype" ? canonicalDtype(value, vocabulary) : value]);
}
