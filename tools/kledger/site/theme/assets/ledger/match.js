// Matching, as searching/finder.py and matching.py do it, over the index of site/search_index.py.
//
// A part that is not fetched stands in the queue as one table with all of its kernels and sizes.
// None of its tables can come before that one, so a row's place is final when it leaves the queue.
import { gpuWords, squash, takes } from "./query.js";
import { Reader, holds, patternOf } from "./reading.js";

const KERNEL_FACTS = ["source", "project", "language", "license"];
const ABSENT_AXIS = 10;
const OFF_THE_SUBJECT = 99;
const MOST_UNMEASURED = 3;
const UNDECIDED = 2;
const FEWEST_AT_ONCE = 6;

export function byOrder({ order: a }, { order: b }) {
  const place = a.findIndex((value, at) => value !== b[at]);
  return place < 0 ? 0 : a[place] - b[place];
}

const least = (items) => items.reduce((best, item) => (byOrder(item, best) < 0 ? item : best), items[0]);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const lacks = (text, words) => words.filter(({ choices }) => !holds(text, choices));
export const isPart = ({ choices }, fact) => choices.some((choice) => squash(fact ?? "").includes(squash(choice)));
const difference = (term, words, distance = 0) => [{ term, words, distance }];

function besides(text, words) {
  const rest = words.length ? text.replace(patternOf(words.flatMap(({ choices }) => choices)), "") : text;
  return rest.split(" ").filter(Boolean).length;
}

function extrasOf({ text }, words) {
  const [subject, details] = text.split("|");
  return [lacks(subject, words).length < words.length ? besides(subject, words) : OFF_THE_SUBJECT, besides(details, words)];
}

const isKindOf = ({ text }, words) => words.some(({ choices }) => text.split("|")[0].replace(patternOf(choices), "|").endsWith("|"));
const operationLacks = ({ text, kind, topic }, words) => lacks(`${text}|${kind}`, words).filter((word) => word.topic !== topic.slug);

export const isDevice = ({ words }, { choices }) => choices.some((choice) => gpuWords(choice).every((word) => words.includes(word)));
export const isDtype = (dtypes, { choices }) => dtypes.some((dtype) => choices.some((choice) => `${dtype}_`.startsWith(`${choice}_`)));

// Where there is an axis of tokens, a word such as `decode` becomes a size. Returns words and sizes.
export function withPhases(words, axes, { tokenAxes }) {
  const phases = axes.some(({ key }) => tokenAxes.includes(key)) ? words.filter(({ spans }) => spans.length) : [];
  return [words.filter((word) => !phases.includes(word)), phases.map((word) => ({ ...word, field: "axis", choices: tokenAxes }))];
}

// `entries` has the sides that each one is on.
function rivalsOf(sides, entries, chosen) {
  const others = sides.filter((side) => !entries[chosen].includes(side));
  const found = others.map((side) => entries.findIndex((own) => own.includes(side)));
  if (!others.length) found.push(entries.findIndex(({ length }) => length && length < sides.length));
  return found.includes(-1) ? [] : [...new Set(found)].sort((a, b) => a - b);
}

function settingDifferences(family, setting, term) {
  const { field } = term;
  if (field === "gpu" && !isDevice(setting, term)) {
    return difference(term, `GPU is ${setting.device}`, +!["", setting.architecture].includes(term.architecture));
  }
  if (field === "dtype" && !isDtype(setting.dtypes, term)) {
    return difference(term, `dtype is ${setting.dtypes.join("/") || "not stated"}`);
  }
  return field === "family" && !isPart(term, family) ? difference(term, `family is ${family}`) : [];
}

function kernelDifferences(kernel, term, levels) {
  if (term.field === "evidence" && term.choices.every((level) => kernel.evidence < levels.indexOf(level))) {
    return difference(term, `evidence is ${levels[kernel.evidence]}`);
  }
  const fact = kernel.facts[KERNEL_FACTS.indexOf(term.field)];
  return fact !== undefined && !isPart(term, fact) ? difference(term, `${term.field} is ${fact || "not stated"}`) : [];
}

export function axisDifferences(axes, term) {
  const named = term.choices.map((name) => axes.findLast(({ key }) => key === name)).find(Boolean);
  const meant = named ? [named] : term.anyAxis ? axes : [];
  if (!meant.length) return difference(term, `no axis ${term.typed.split(/[<>=]/)[0]}`, ABSENT_AXIS);
  if (meant.some(({ sizes }) => sizes.some((size) => takes(term, size)))) return [];
  const doublings = (size) => Math.min(...term.spans.flat().map((end) => Math.abs(Math.log2(Math.max(size, 1) / Math.max(end, 1)))));
  const { name, size } = least(meant.flatMap(({ name, sizes }) => sizes.map((size) => ({ name, size, order: [doublings(size)] }))));
  return difference(term, `${name} is ${size}`, doublings(size));
}

export function unpacked(root) {
  const settings = root.settings.map(([device, deviceWords, architecture, generations, isGpu, dtypes, metric, mainDtype, view]) =>
    ({ device, words: [...deviceWords, ...generations], architecture, isGpu, dtypes, metric, mainDtype, view }));
  const [titles, factNumbers] = root.kernels;
  const kernels = titles.map((title, at) => {
    const [evidence, backing, more, facts] = root.facts[factNumbers[at]];
    return { text: `${title}|${more}`, own: title.split("|")[0] + more.slice(more.indexOf("|")), evidence, backing, facts };
  });
  const axes = root.sizes.map(([name, ...sizes]) => ({ name, key: squash(name), sizes }));
  const operations = root.operations.map(([text, kindNumber, summaries, ...page], number) => {
    const [family, kind, slug, title, topicText] = root.kinds[kindNumber];
    const parts = summaries.map(([setting, sizes, kernels, captions, runs, usual, leastDoubt, piece, place]) =>
      ({ setting: settings[setting], axes: sizes.map((at) => axes[at]), kernels, captions, runs, usual, leastDoubt, piece, place }));
    return { number, text, family, kind, topic: { slug, title, text: topicText }, parts, page };
  });
  const texts = [...operations.map(({ text }) => text), ...root.kinds.map(([, kind]) => kind), ...kernels.map(({ text }) => text), ...settings.map(({ metric }) => metric)];
  const contents = {
    text: `|${[...texts, ...root.captions].join("|")}|`,
    names: texts.join("|"),
    kernels: kernels.map(({ own }) => own).join("|"),
    devices: settings.map(({ words }) => words),
    axes: new Set(axes.map(({ key }) => key)),
    sizes: new Set(axes.flatMap(({ sizes }) => sizes)),
  };
  return { operations, kernels, settings, contents };
}

export class Search {
  constructor(query, root, fetchPiece) {
    const { operations, kernels, contents } = unpacked(root);
    const reading = new Reader(root.vocabulary, contents).read(query);
    const { words, unknown } = reading;
    const families = new Set(root.kinds.map(([family]) => squash(family)));
    const subjects = words.filter(({ topic, choices }) => topic || families.has(choices[0]));
    Object.assign(this, { root, operations, reading, kernels, fetchPiece, levels: root.vocabulary.levels, captions: root.captions, subjects, mostMissing: Math.max(words.length - 1, 0) });
    this.pair = reading.terms.find(({ field }) => field === "pair");
    this.nearestUnmeasured = this.unmeasuredAmong(operations);
    this.rows = [];
    this.queue = unknown.length && !words.length ? [] : operations.flatMap((operation) => this.bounds(operation)).sort(byOrder);
    const held = [...new Map(operations.map(({ topic }) => [topic.slug, topic])).values()];
    const named = [...new Set(words.map(({ topic }) => topic))].flatMap((slug) => held.filter((topic) => topic.slug === slug));
    this.namedTopics = named.length ? named : held.filter(({ text }) => words.length && !lacks(text, words).length);
  }

  isOff(missing) {
    return this.subjects.length && this.subjects.every((subject) => missing.includes(subject));
  }

  unmeasuredAmong(operations) {
    const { words } = this.reading;
    const counted = operations.filter(({ parts }) => !parts.length).flatMap((operation) => {
      const missing = operationLacks(operation, words);
      return this.isOff(missing) ? [] : [{ ...operation, count: missing.length, order: extrasOf(operation, words) }];
    });
    const fewest = counted.reduce((most, { count }) => Math.min(most, count), this.mostMissing);
    return counted.filter(({ count }) => count === fewest).sort(byOrder);
  }

  // For each part that may match, the best that a table of it could do.
  bounds(operation) {
    const { number, family, kind, topic, parts } = operation;
    const { terms, words } = this.reading;
    const [left, phases] = withPhases(operationLacks(operation, words), parts.flatMap(({ axes }) => axes), this.root.vocabulary);
    const named = words.map((word) => word.topic).filter(Boolean);
    const isAside = named.length ? !named.includes(topic.slug) : kind.includes("fused");
    const extras = extrasOf(operation, words);
    const projects = new Set(parts.flatMap(({ kernels }) => kernels.map((at) => this.kernels[at].facts[1])));
    const hasRivals = projects.size > 1 && isKindOf(operation, words);
    const sizes = [...this.asked("axis"), ...phases];
    const bare = sizes.filter(({ anyAxis }) => anyAxis);
    const asksDtype = terms.some(({ field }) => field === "dtype");
    const runs = new Map();
    for (const { setting, runs: count } of parts) runs.set(setting.device, (runs.get(setting.device) ?? 0) + count);
    const devices = [...runs.keys()];
    const gpus = this.asked("gpu");
    const namedDevices = new Set(parts.filter(({ setting }) => gpus.length && gpus.every((gpu) => isDevice(setting, gpu))).map(({ setting }) => setting.device));
    const namedIn = (spread) => this.root.spreads[spread].filter((at) => namedDevices.has(this.root.devices[at])).length;

    return parts.flatMap((part) => {
      const { setting } = part;
      const shared = terms.flatMap((term) => settingDifferences(family, setting, term));
      if (!setting.isGpu && shared.some(({ term }) => term.field === "gpu")) return [];
      const fitOf = (kernel, captions) => this.fit(this.kernels[kernel], setting, captions.map((at) => this.captions[at]).join("|"), left);
      const fits = part.kernels.map((at) => fitOf(at, part.captions));
      const match = (axes, fit, backing, [preference, workload, ...spreads], isApart, doubt) => {
        const apart = isApart ? difference(this.pair, "not timed together here") : [];
        const differences = [...shared, ...sizes.flatMap((term) => axisDifferences(axes, term)), ...fit.differences, ...apart];
        const order = [
          fit.order[0] + apart.length, differences.length, +!setting.isGpu, +isAside, +!backing, +!hasRivals, extras[0],
          Math.floor(1000 * sum(differences.map(({ distance }) => distance))), this.pair ? doubt : UNDECIDED, extras[1],
          asksDtype ? setting.dtypes.length : 0, +setting.metric.includes("memory"), -backing,
          -sum([...runs.values()]), number, -runs.get(setting.device), devices.indexOf(setting.device),
          -Math.max(...spreads.map(namedIn)), -axes.filter((axis) => axis.sizes.some((size) => bare.some((term) => takes(term, size)))).length,
          namedDevices.size === 1 ? 0 : workload, preference,
        ];
        return { order, differences, row: `${number} ${setting.device}`, device: setting.device, setting };
      };
      const fitting = fits.filter(Boolean);
      if (!fitting.length) return [];
      const backing = fitting.reduce((most, { kernel }) => Math.max(most, kernel.backing), 0);
      // A part may have each thing that is asked for, and no table with all of them.
      const varied = sizes.length + fits.some((fit) => !fit || fit.differences.length);
      const isSure = !this.pair && part.captions.some((caption) => part.kernels.some((at) => fitOf(at, [caption])?.differences.length === 0))
        && varied + (part.captions.length > 1 && part.kernels.some((at) => fitOf(at, [])?.differences.length !== 0)) < 2;
      const isApart = this.pair && new Set(part.kernels.flatMap((at) => this.sidesOf(this.kernels[at]))).size < this.pair.sides.length;
      return [{ ...match(part.axes, least(fitting), backing, part.usual, isApart, part.leastDoubt), isSure, pending: { part, fitOf, match } }];
    });
  }

  asked(name) {
    return this.reading.terms.filter(({ field }) => field === name);
  }

  sidesOf({ own }) {
    return this.pair.sides.filter(({ choices }) => holds(own, choices));
  }

  fit(kernel, setting, caption, left) {
    if (this.pair && !this.sidesOf(kernel).length) return null;
    const unsaid = lacks(`${kernel.text}|${setting.metric}`, left);
    const missing = lacks(caption, unsaid);
    if (this.isOff(unsaid) || missing.length > this.mostMissing) return null;
    const differences = [
      ...missing.flatMap((word) => difference(word, `“${word.typed}” is not matched`)),
      ...this.reading.terms.flatMap((term) => kernelDifferences(kernel, term, this.levels)),
    ];
    return { kernel, differences, order: [missing.length, differences.length] };
  }

  // The part's best table, if any fits.
  resolved({ part, fitOf, match }, { title, pages, kernels, sources, remarks, tables }) {
    return least(tables.flatMap(([usual, sizes, entries, page, anchor, workload, caption, metric, said, pairs, decided]) => {
      const fit = least(entries.map(([at, ...entry], place) => ({ ...fitOf(at, [caption]), entry, place })).filter(({ kernel }) => kernel));
      if (!fit) return [];
      const axes = part.axes.map((axis, place) => ({ ...axis, sizes: [sizes[place]] }));
      const [shown, value] = fit.entry;
      const leadOf = ([, , , lead, rival]) => (rival === null ? lead : `${lead} ${kernels[rival][0]}`);
      const rivals = this.pair ? rivalsOf(this.pair.sides, entries.map(([at]) => this.sidesOf(this.kernels[at])), fit.place) : [];
      const against = rivals.map((rival) => {
        const [ahead, behind] = [fit.place, rival].sort((a, b) => a - b);
        const words = pairs[behind - 1] ? `${remarks[pairs[behind - 1][ahead]]} ${kernels[entries[ahead][1]][0]}` : leadOf(entries[behind]);
        return `${kernels[entries[behind][1]][0]}: ${entries[behind][2]}, ${words}.`;
      });
      const isAsked = ([a, b]) => rivals.some((rival) => a === Math.min(fit.place, rival) && b === Math.max(fit.place, rival));
      const doubt = Math.min(UNDECIDED, ...decided.filter(isAsked).map(([, , own]) => own));
      const [name, address, source] = kernels[shown];
      const [code, install, isUnknown] = sources[source];
      return [{
        ...match(axes, fit, fit.kernel.backing, usual, this.pair && !rivals.length, doubt), isSure: true, title, address: `${pages[page]}#${anchor}`, workload, metric, value,
        remarks: [...against, ...said.map((at) => remarks[at])],
        lead: leadOf(entries[fit.place]),
        kernel: { name, address, code, install, isUnknown, license: fit.kernel.facts[3], evidence: this.levels[fit.kernel.evidence] },
      }];
    }));
  }

  // Fills `rows` up to `count`. A failed fetch changes nothing, so a second call goes on from there.
  async find(count) {
    while (this.rows.length < count && this.queue.length) {
      const [first] = this.queue;
      if (!first.pending) {
        this.rows.push(first);
        const isExact = !this.rows[0].differences.length;
        this.queue = this.queue.filter(({ row, differences }) => row !== first.row && !(isExact && differences.length));
        continue;
      }
      const next = this.nextParts(Math.max(count - this.rows.length, FEWEST_AT_ONCE));
      const pieces = await Promise.all(next.map(({ pending }) => this.fetchPiece(pending.part.piece)));
      const found = next.map(({ pending }, place) => this.resolved(pending, pieces[place][pending.part.place])).filter(Boolean);
      const isWanted = ({ differences }) => !differences.length || this.rows[0]?.differences.length !== 0;
      this.queue = [...this.queue.filter((item) => !next.includes(item)), ...found.filter(isWanted)].sort(byOrder);
    }
  }

  // The first part of each of the next rows, so that they are fetched side by side.
  nextParts(count) {
    const heads = new Map();
    for (const item of this.queue) {
      if (heads.size === count || (item.differences.length && !this.queue[0].differences.length)) break;
      if (!heads.has(item.row)) heads.set(item.row, item);
    }
    return [...heads.values()].filter(({ pending }) => pending);
  }

  // The topic's page for the GPU and the dtype that were asked for.
  viewOf(slug) {
    const [gpus, dtypes, first] = [this.asked("gpu"), this.asked("dtype"), this.rows[0]?.setting];
    const has = (own) => dtypes.every((dtype) => isDtype(own, dtype));
    const isAsked = (setting) => (gpus.length ? gpus.every((gpu) => isDevice(setting, gpu)) : dtypes.length && setting.isGpu && has(setting.dtypes));
    const parts = this.operations.filter(({ topic }) => topic.slug === slug).flatMap(({ parts }) => parts);
    const runs = new Map();
    for (const { setting, runs: count } of parts) runs.set(setting.view, (runs.get(setting.view) ?? 0) + count);
    const views = [...runs.keys()].sort();
    return least(parts.map(({ setting }) => setting).filter(isAsked).map(({ view, device, dtypes: own, mainDtype }) =>
      ({ view, order: [+!has([mainDtype]), +!has(own), +(device !== first?.device), +(view !== first?.view), -runs.get(view), views.indexOf(view)] })))?.view ?? "";
  }

  // Operations with no ranked run, which have a word that the first row lacks.
  get unmeasured() {
    const { words } = this.reading;
    const unmet = this.rows[0]?.differences.map(({ term }) => term).filter((term) => words.includes(term)) ?? words;
    return this.nearestUnmeasured.filter((operation) => operationLacks(operation, unmet).length < unmet.length)
      .slice(0, MOST_UNMEASURED).map(({ page: [title, address], topic }) => ({ title, address, topic }));
  }

  get topics() {
    const topics = this.namedTopics.length ? this.namedTopics : [...new Map(this.unmeasured.map(({ topic }) => [topic.slug, topic])).values()];
    return topics.map(({ slug, title }) => ({ title, address: `topics/${slug}/${this.viewOf(slug)}` }));
  }

  get unmatched() {
    return [...this.reading.unknown, ...(this.rows[0]?.differences ?? []).map(({ term }) => term.typed)];
  }

  // As searching/answer.py words it.
  get headline() {
    const said = [...this.reading.corrections].map(([typed, better]) => `Read “${typed}” as “${better}”.`);
    const pair = this.rows[0]?.differences.find(({ term }) => term === this.pair)?.term;
    const unmatched = this.unmatched.filter((typed) => typed !== pair?.typed).map((typed) => `“${typed}”`).join(", ");
    if (pair) {
      const sides = pair.sides.map(({ typed }) => `“${typed}”`);
      said.push(`${sides.slice(0, -1).join(", ")} and ${sides.at(-1)} were never timed together${this.reading.words.length > 1 ? " on this" : ""}.`);
    }
    const unmeasured = this.unmeasured.map(({ title }) => `“${title}”`).join(", ");
    if (!this.rows.length && !unmeasured) return [...said, `No operation or kernel matches ${unmatched || "this"}.`].join(" ");
    if (unmeasured) said.push(`No results yet for ${unmeasured}.`);
    if (unmatched) said.push(`Not matched: ${unmatched}.`);
    if (!this.rows.length) return said.join(" ");
    if (this.rows[0].differences.length) return [...said, "No exact match. The nearest:"].join(" ");
    const [most, fewest] = [this.queue, this.queue.filter(({ isSure }) => isSure)].map((items) => this.rows.length + new Set(items.map(({ row }) => row)).size);
    return [...said, `${most > fewest ? "At most " : ""}${most.toLocaleString("en")} ${most === 1 ? "result" : "results"}.`].join(" ");
  }
}
