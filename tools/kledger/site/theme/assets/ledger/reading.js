// What the bare words of a query mean in one registry, as searching/reading.py has it.
import { gpuWords, own, sizeOf, spanOf, squash, statedTerm, term, tidied, tokensOf } from "./query.js";

const LONGEST_NAME = 6;
const AGAINST = ["vs", "versus", "against", "than"];
const QUALIFIER = /^(torch\.)?(nn\.)?(functional\.|f\.)?/;
const BETWEEN_WORDS = /(?!(?<=[0-9])\.[0-9])[^\p{L}\p{N}]+|(?<=[a-z]{4})(?=[0-9.]+$)/u;
const patterns = new Map();

// Whole words of a card's text, however they are spaced. A choice may end in `*`.
export function patternOf(choices) {
  const key = choices.join(" ");
  if (!patterns.has(key)) {
    const spaced = choices.toSorted((a, b) => b.length - a.length).map((choice) => [...choice].join(" ?").replace(" ?*", "[^ |]*"));
    patterns.set(key, new RegExp(`(?<![^ |])(?:${spaced.join("|")})(?:s|d|ed|ing)?(?![^ |])`, "g"));
  }
  return patterns.get(key);
}

export const holds = (text, choices) => text.search(patternOf(choices)) >= 0;

function withinEdits(one, other, most) {
  while (one && one[0] === other[0]) [one, other] = [one.slice(1), other.slice(1)];
  if (one === other || !most || Math.abs(one.length - other.length) > most) return one === other;
  const cuts = [[1, 0], [0, 1], [1, 1], ...(one[0] === other[1] && one[1] === other[0] ? [[2, 2]] : [])];
  return cuts.some(([a, b]) => withinEdits(one.slice(a), other.slice(b), most - 1));
}

function correctSpelling(word, spellings) {
  const letters = (text) => [...new Set(text)].sort().join("");
  const alike = spellings.filter((other) => other[0] === word[0] && (word.length > 5 || letters(other) === letters(word)));
  return (word.length > 8 ? [1, 2] : [1]).map((most) => alike.find((other) => withinEdits(word, other, most))).find(Boolean);
}

const plain = (query, { spelt }) => query
  .replace(/[\][(){}?!;]|aten::|['’]s\b/g, " ")
  .replace(/\b(half|single|double)[ -]precision/g, (_, name) => spelt[name])
  .replace(/ (of|from) (?=[0-9])/g, " ")
  .replace(/\b([a-z])=([a-z])=([a-z])=([0-9]+k?)/g, "$1=$4 $2=$4 $3=$4")
  .replace(/([0-9]) gb\b/g, "$1gb")
  .replace(/([0-9]k?) ?[x×*] ?(?=[0-9])/g, "$1x");

function sizesOf(token) {
  if (token.endsWith("m")) return [];
  const sizes = (sizeOf(token) ? [token] : token.split(token.includes("x") ? "x" : ",")).map(sizeOf);
  return sizes.includes(null) ? [] : sizes;
}

function rivalOf(terms, { field, typed }, isAlternative) {
  if (field === "gpu" && !typed.includes(":")) return terms.find((other) => other.field === "gpu" && !other.typed.includes(":"));
  return isAlternative && field !== "axis" && terms.at(-1)?.field === field ? terms.at(-1) : null;
}

const either = (one, other, isAgainst) => ({
  typed: `${one.typed} or ${other.typed}`,
  choices: [...one.choices, ...other.choices],
  spans: [...one.spans, ...other.spans],
  sides: isAgainst || one.sides ? [...(one.sides ?? [{ ...one }]), other] : undefined,
});

export class Reader {
  constructor(vocabulary, contents) {
    Object.assign(this, { vocabulary, contents });
  }

  read(query) {
    const [terms, unknown, corrections] = [[], [], new Map()];
    let tokens = tokensOf(plain(tidied(query, this.vocabulary), this.vocabulary)).flatMap((token) => this.parts(token));
    tokens = tokens.map((token) => this.corrected(token, corrections));
    for (let joint = ""; tokens.length;) {
      const [found, taken] = this.next(tokens);
      for (const next of found) {
        const rival = rivalOf(terms, next, ["or", ...AGAINST].includes(joint));
        if (next.field === "word" && !next.spans.length && !this.has(...next.choices)) unknown.push(next.typed);
        else if (rival) Object.assign(rival, either(rival, next, AGAINST.includes(joint)));
        else terms.push(next);
      }
      [joint, tokens] = [squash(tokens[0]), tokens.slice(taken)];
    }
    const sides = terms.find(({ field, sides }) => field === "word" && sides && this.isPair(sides))?.sides;
    if (sides) terms.push(term("pair", sides.map(({ typed }) => typed).join(" vs "), [], { sides }));
    if (terms.length === 1 && this.vocabulary.levels.includes(terms[0].typed)) unknown.push(terms.pop().typed);
    return { terms, unknown, corrections, words: terms.filter(({ field }) => field === "word") };
  }

  isPair(sides) {
    return sides.every(({ choices }) => holds(this.contents.kernels, choices)) && !sides.every(({ topic }) => topic);
  }

  has(...choices) {
    return holds(this.contents.text, choices);
  }

  stated(token) {
    return statedTerm(token, this.vocabulary);
  }

  dtype(token) {
    return own(this.vocabulary.dtypes, token.replace(/^torch\./, ""));
  }

  architecture(token) {
    const words = gpuWords(token).join(" ");
    return Object.entries(this.vocabulary.models).find(([, names]) => new RegExp(`\\b(${names})\\b`).test(words))?.[0] ?? "";
  }

  isModel(token) {
    return token === "rtx" || (/^[a-z]{1,4}-?[0-9]+[a-z]?$/.test(token) && this.architecture(token));
  }

  isDevice(token) {
    const words = gpuWords(token);
    return words.length && this.contents.devices.some((device) => words.every((word) => device.includes(word)));
  }

  isUnderstood(token) {
    const [word, { words, axes, levels }] = [squash(token), this.vocabulary];
    return this.stated(token) || !word || words.includes(word) || this.contents.axes.has(word)
      || own(axes, word) || this.dtype(token) || levels.includes(token)
      || sizesOf(token).length || spanOf(token).length || this.isDevice(token) || this.isModel(token) || this.has(word);
  }

  parts(token) {
    if (this.stated(token)) return [token];
    if (!this.isUnderstood(token)) token = token.replace(QUALIFIER, "");
    const ranked = /^([a-z_]{3,}?)_?([1-3]d)$/.exec(token);
    if (ranked) return [...this.parts(ranked[1]), ...(ranked[1].endsWith("norm") ? [] : [ranked[2]])];
    const joined = /^([a-z_]{2,}?)_?([0-9]+k?)$/.exec(token);
    if (joined && own(this.vocabulary.axes, squash(joined[1])) && !this.isUnderstood(token)) return joined.slice(1);
    const parts = token.split(BETWEEN_WORDS);
    if (parts.length === 1 || this.isUnderstood(token)) return squash(token) ? [token] : [];
    return parts.flatMap((part) => this.parts(part));
  }

  corrected(token, corrections) {
    if (this.isUnderstood(token)) return token;
    const singular = [/s$/, /es$/].map((end) => token.replace(end, "")).find((word) => word.length > 2 && this.isUnderstood(word));
    if (singular) return singular;
    if (token.length > 3 && this.has(`${token}*`)) return token;
    const better = /^\p{L}+$/u.test(token) && correctSpelling(token, this.vocabulary.spellings);
    if (better) corrections.set(token, better);
    return better || token;
  }

  next(tokens) {
    const [token] = tokens;
    const stated = this.stated(token);
    if (stated?.field === "axis") stated.choices = this.axisNames(stated.choices[0]);
    if (stated?.field === "gpu") stated.architecture = this.architecture(stated.choices[0]);
    if (stated) return [[stated], 1];
    for (let taken = Math.min(tokens.length, LONGEST_NAME); taken > 1; taken--) {
      const phrase = this.phrase(tokens.slice(0, taken));
      if (phrase) return [[phrase], taken];
    }
    if (this.vocabulary.fillers.includes(squash(token))) return [[], 1];
    if (this.dtype(token)) {
      const named = own(this.vocabulary.topics, token) ? [this.word(token)] : [];
      return [[...named, term("dtype", token, this.dtype(token).split(" "))], 1];
    }
    if (this.vocabulary.levels.includes(token)) return [[term("evidence", token, [token])], 1];
    if (this.isGpu(token)) return [[this.gpu(token)], 1];
    const named = this.sizeBeforeName(tokens);
    if (named) return [[term("axis", tokens.slice(0, named).join(" "), this.axisNames(tokens.slice(1, named).join("")), { spans: spanOf(token) })], named];
    const sizes = sizesOf(token).map((size, place, all) => term("axis", `${size}`, all.length === 3 ? ["mnk"[place]] : [], { spans: [[size, size]], anyAxis: true }));
    if (!sizes.length && !token.endsWith("m") && spanOf(token).length) return [[term("axis", token, [], { spans: spanOf(token), anyAxis: true })], 1];
    const isVersion = /^[0-9] [0-9]+b\b/.test(tokens.join(" "));
    return [sizes.length && !isVersion ? sizes : [this.word(token)], 1];
  }

  sizeBeforeName(tokens) {
    for (let taken = Math.min(tokens.length, 4); taken > 1 && spanOf(tokens[0]).length; taken--) {
      const [name, rest] = [tokens.slice(1, taken), tokens.slice(taken)];
      if (this.isAxis(name.join("")) && !name.some((token) => this.stated(token))) {
        return !spanOf(rest[0] ?? "").length || this.sizeBeforeName(rest) ? taken : 0;
      }
    }
    return 0;
  }

  isAxis(name) {
    return this.axisNames(name).some((axis) => this.contents.axes.has(axis));
  }

  phrase(tokens) {
    if (tokens.some((token) => this.stated(token))) return null;
    const [typed, size] = [tokens.join(" "), sizeOf(tokens.at(-1))];
    if (this.isDevice(typed) && this.isGpu(tokens[0])) return this.gpu(typed);
    if (tokens.length === 2 && tokens[0] === "rtx" && size) return this.gpu(typed);
    const joined = squash(typed);
    if (own(this.vocabulary.meanings, joined)) return this.word(typed);
    const spans = spanOf(tokens.at(-1));
    if (!spans.length) {
      const isOneWord = new RegExp(`[ |]${joined}[ |]`).test(this.contents.text);
      return isOneWord && !tokens.every((token) => this.has(squash(token))) ? this.word(typed) : null;
    }
    const name = tokens.slice(0, -1).join("");
    if (this.isAxis(name)) return term("axis", typed, this.axisNames(name), { spans });
    return tokens.at(-1).length < 4 && this.has(joined) ? this.word(typed) : null;
  }

  axisNames(typed) {
    return own(this.vocabulary.axes, squash(typed)) ?? [squash(typed)];
  }

  isGpu(token) {
    const size = sizeOf(token);
    if (size !== null) return (this.isDevice(token) || this.architecture(`rtx ${token}`)) && size > 999 && !this.contents.sizes.has(size);
    return this.isModel(token) || (this.isDevice(token) && !holds(this.contents.names, [squash(token)]));
  }

  gpu(typed) {
    return term("gpu", typed, [typed], { architecture: this.architecture(typed) || this.architecture(`rtx ${typed}`) });
  }

  word(typed) {
    const [word, { words, meanings, topics, phases }] = [squash(typed), this.vocabulary];
    const isWhole = words.includes(word) || word.length < 4 || this.has(word);
    return term("word", typed, own(meanings, word) ?? [isWhole ? word : `${word}*`], { topic: own(topics, word) ?? "", spans: own(phases, word) ?? [] });
  }
}
