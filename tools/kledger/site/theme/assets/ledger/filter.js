// Which rows a filter's query keeps. Search's own reader reads the query, and a row is read from
// its text, its `data-words` and the headings above it.
import { axisDifferences, isDevice, isDtype, isPart, lacks, unpacked, withPhases } from "./match.js";
import { canonicalDtype, gpuWords, squash } from "./query.js";
import { Reader, holds } from "./reading.js";

const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+|[^\P{L}A-Za-z]+/gu; // As in topics/catalog.py.
const spaced = (text) => (text.match(WORD) ?? []).join(" ").toLowerCase();

export async function fetched(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`the site answered ${reply.status}`);
  return reply;
}

function textsOf(element) {
  const [walker, texts] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return [...texts, ...element.dataset.words?.split("|") ?? []].filter((text) => text.trim());
}

export class RowReader {
  static async load() {
    return new RowReader(await (await fetched(new URL("../../search/index/root.json", import.meta.url))).json());
  }

  constructor(root) {
    const { kernels, settings, contents } = unpacked(root);
    Object.assign(this, { vocabulary: root.vocabulary, contents, rows: new WeakMap(), makers: new Map() });
    this.devices = [...new Map(settings.map((setting) => [` ${spaced(setting.device)} `, setting]))];
    // A row names a kernel or its project, and a query may name the project or its language.
    for (const { own } of kernels) {
      const [title, project, language] = own.split("|");
      for (const name of [title, project].filter(Boolean)) this.makers.set(name, `${project}|${language}`);
    }
  }

  describe(row) {
    const headings = [...document.querySelectorAll("h1, .picks [aria-current]"), row.closest("section")?.querySelector("h2, h3")];
    const texts = [row, ...headings].filter(Boolean).flatMap(textsOf);
    const [said, pieces] = [texts.join(" | "), texts.map(spaced)];
    const withColumns = `${said} | ${textsOf(row.closest("table").tHead).join(" | ")}`;
    const names = ` ${spaced(withColumns)} `;
    return {
      squashed: squash(said),
      text: [...pieces, ...pieces.flatMap((piece) => this.makers.get(piece) ?? []), /backward/i.test(said) ? "" : "forward"].join("|"),
      devices: [{ words: gpuWords(withColumns) }, ...this.devices.filter(([name]) => names.includes(name)).map(([, setting]) => setting)],
      dtypes: (said.toLowerCase().match(/\w+/g) ?? []).map((word) => canonicalDtype(word, this.vocabulary)),
      axes: [...said.matchAll(/(\w+)=([0-9]+)/g)].map(([, name, size]) => ({ name, key: squash(name), sizes: [+size] })),
      level: this.vocabulary.levels.indexOf(row.querySelector("[data-evidence]")?.dataset.evidence),
    };
  }

  meets(row, term) {
    if (term.field === "gpu") return row.devices.some((device) => isDevice(device, term));
    if (term.field === "dtype") return isDtype(row.dtypes, term);
    if (term.field === "evidence") return term.choices.some((level) => row.level >= this.vocabulary.levels.indexOf(level));
    if (term.field === "axis") return row.axes.length ? !axisDifferences(row.axes, term).length : holds(row.text, [squash(term.typed)]);
    if (term.field !== "word") return term.field === "pair" || isPart(term, row.text);
    const [words, sizes] = withPhases(lacks(row.text, [term]), row.axes, this.vocabulary);
    return !words.length && sizes.every((size) => this.meets(row, size));
  }

  // Throws a QueryError for a query that search refuses.
  filter(query, elements) {
    const rows = elements.map((row) => this.rows.get(row) ?? this.rows.set(row, this.describe(row)).get(row));
    const text = `${this.contents.text}${rows.map((row) => row.text).join("|")}|`;
    const { terms, unknown, corrections } = new Reader(this.vocabulary, { ...this.contents, text }).read(query);
    // A word that nothing has may be half typed.
    const has = (row, typed) => row.squashed.includes(squash(typed));
    const keeps = rows.map((row) => terms.every((term) => this.meets(row, term)) && unknown.every((typed) => has(row, typed)));
    return { keeps, corrections };
  }
}

// Moves into `list` the rows of its other pages. Returns them.
export async function addOtherPages(list) {
  const links = [...document.querySelector(".pager")?.querySelectorAll("a") ?? []];
  const pages = await Promise.all(links.map(async ({ href }) => [href, await (await fetched(href)).text()]));
  return pages.flatMap(([address, html]) => {
    const other = new DOMParser().parseFromString(html, "text/html").querySelector("[data-paged]");
    for (const link of other.querySelectorAll("a[href]")) link.href = new URL(link.getAttribute("href"), address);
    const rows = [...other.querySelectorAll("tbody tr")];
    for (const body of other.querySelectorAll("tbody")) {
      const section = body.closest("[data-paged] section");
      const home = section ? document.getElementById(section.id) : list;
      if (home) home.querySelector("tbody").append(...body.rows);
      else list.append(section);
    }
    return rows;
  });
}
