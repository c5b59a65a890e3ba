// The search page. Records' text reaches the page only as text nodes.
import { pagesFor } from "./manual.js";
import { Search } from "./match.js";
import { QueryError } from "./query.js";

const ROWS_PER_STEP = 20;
const [offers, status, list, failure, more] = ["offers", "status", "results", "failure", "more"].map((id) => document.getElementById(id));
const query = new URLSearchParams(location.search).get("q") ?? "";
const fetched = new Map();
let search, pages, isBusy;

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const link = (address, ...text) => element("a", { href: address.startsWith("https://") ? address : `../${address}` }, ...text);
const small = (...text) => element("small", {}, ...text);
const offer = (address, title, about) => element("li", {}, link(address, title, small(about)));

function fetchIndex(name) {
  if (!fetched.has(name)) {
    const answer = fetch(`index/${name}.json`).then((reply) => (reply.ok ? reply.json() : Promise.reject(new Error(`the site answered ${reply.status}`))));
    fetched.set(name, answer);
    answer.catch(() => fetched.delete(name));
  }
  return fetched.get(name);
}

function howToGet({ license, code, install, isUnknown, address }) {
  const source = code?.startsWith("https://") ? link(code, "source") : link(address, isUnknown ? "source not known" : "about this kernel");
  const how = /^(not stated|copy )/.test(install) ? install : element("code", {}, install);
  return element("small", { class: "whole" }, `Licence: ${license ?? "not stated"} · `, source, " · Install: ", how);
}

function row({ title, address, device, workload, metric, kernel, value, lead, differences, remarks }, place) {
  return element("li", {},
    element("p", {}, element("span", { class: "operation" }, link(address, title), ` on ${device}`), small(`${workload} · ${metric}`)),
    element("p", {}, link(kernel.address, kernel.name), " ", element("b", {}, value), " ",
      element("span", { "data-evidence": kernel.evidence }, kernel.evidence), small(lead)),
    differences.length ? element("p", { class: "differs whole" }, `Differs: ${differences.map(({ words }) => words).join("; ")}`) : "",
    ...remarks.map((remark) => element("p", { class: "remark whole" }, remark)),
    place ? "" : howToGet(kernel));
}

async function load(count) {
  const root = await fetchIndex("root");
  search ??= new Search(query, root, fetchIndex);
  pages ??= await pagesFor(query, search.reading, root.vocabulary.levels, fetchIndex);
  await search.find(count);
  if (!offers.children.length) {
    offers.append(
      ...search.topics.map(({ address, title }) => offer(address, title, search.rows.length ? "Topic: who leads, by GPU and size" : "Topic")),
      ...search.unmeasured.map(({ address, title }) => offer(address, title, "Operation: no results yet")),
      ...pages.map(({ address, title }) => offer(address, title, "In the manual")));
  }
  list.append(...search.rows.map(row).slice(list.children.length));
  status.textContent = search.headline;
}

// Rows are only ever added, so that none moves under the reader.
async function show(count) {
  if (isBusy) return;
  [isBusy, failure.textContent] = [true, ""];
  try {
    await load(count);
    [more.hidden, more.textContent] = [!search.queue.length, "Show more"];
  } catch (fault) {
    const isQuery = fault instanceof QueryError;
    if (!list.children.length) status.textContent = isQuery ? `In the query, ${fault.message}.` : "";
    if (!isQuery) failure.textContent = `The results could not be loaded: ${fault.message}.`;
    [more.hidden, more.textContent] = [isQuery, "Try again"];
  }
  isBusy = false;
}

const links = () => [...document.querySelectorAll("main a")];
const remember = () => history.replaceState({ count: list.children.length, top: scrollY, focus: links().indexOf(document.activeElement) }, "");

more.onclick = async () => {
  const shown = list.children.length;
  await show(shown + ROWS_PER_STEP);
  const next = list.children[shown] ?? (more.hidden ? list.lastElementChild : null);
  next?.querySelector("a").focus();
  remember();
};

// On Back, a browser leaves in the boxes what was typed last, which is the later query.
addEventListener("pageshow", () => {
  for (const box of document.querySelectorAll("input[name=q]")) box.value = box.closest("main") ? query : "";
});
for (const box of document.querySelectorAll("input[name=q]")) box.autocomplete = "off";
document.querySelector("main input[name=q]").value = query;

if (query.trim()) {
  const left = history.state;
  history.scrollRestoration = "manual"; // The browser would try before the rows are there.
  status.textContent = "Searching…";
  document.title = `${query} · ${document.title}`;
  await show(left?.count || ROWS_PER_STEP);
  if (left) {
    links()[left.focus]?.focus({ preventScroll: true });
    scrollTo(0, left.top);
  }
  let timer;
  addEventListener("scroll", () => { clearTimeout(timer); timer = setTimeout(remember, 200); });
  for (const leaving of ["click", "submit"]) addEventListener(leaving, remember);
  list.dataset.ready = "";
}
