// One pass over HTML as a mail client would show it. Only known tags are markup: "<ana@a.example>" is text.
const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const BLOCKS = names(
  `p div br hr ul ol dl dt section article header footer main blockquote pre body html center address details summary
  caption figure figcaption aside nav hgroup menu form fieldset legend`,
);
const INLINE = names(
  `a b i u em strong span font small big sub sup code mark abbr time img meta link label tt ins wbr dd col colgroup thead
  tbody tfoot button q cite kbd samp var dfn data bdi bdo nobr picture source input meter progress`,
);
const UNSEEN = names("script style head title template noscript s del strike");
const STRUCTURE = names("table tr td th li h1 h2 h3 h4 h5 h6");
const EMPTY = names("br hr img meta link wbr col source input");

const TAG = /<!--|<!doctype[^<>]*>|<(\/?)([a-z][a-z\d]{0,9})((?:[\s/][^<>]*)?)>/gi;
const HIDING =
  /(?:^|\s)hidden(?:[\s=/]|$)|display ?: ?none|visibility ?: ?hidden|(?:font-size|opacity|max-height) ?: ?0(?:\.0{1,3})?(?![.\d])/i;

const isKnown = (name: string): boolean =>
  BLOCKS.has(name) || INLINE.has(name) || UNSEEN.has(name) || STRUCTURE.has(name);

const hides = (attributes: string): boolean =>
  attributes !== "" && HIDING.test(attributes.replace(/\s+/g, " ").replace(/overflow ?: ?hidden/gi, ""));

const layoutOf = (name: string, closing: boolean, inRow: boolean): string => {
  if (name === "td" || name === "th") return closing ? "" : inRow ? " | " : "\n";
  if (name === "tr") return closing ? "" : "\n";
  if (name === "table") return "\n\n";
  if (INLINE.has(name)) return name === "dd" ? " " : "";
  if (inRow) return " ";
  if (name === "li") return closing ? "" : "\n- ";
  if (STRUCTURE.has(name)) return closing ? "\n" : "\n\n# ";
  return name === "p" || name === "ul" || name === "ol" ? (closing ? "\n\n" : "\n") : "\n";
};

export const withoutTags = (html: string): string => {
  const shown: Array<string> = [];
  let hidden: { readonly name: string; depth: number } | null = null;
  let inTable = false;
  let inRow = false;
  // Where the open row's cells start and its lines would break, by index in `shown`.
  let cellStarts: Array<number> = [];
  let breaks: Array<number> = [];
  let afterLayout = false;
  let from = 0;
  const show = (text: string, beforeLayout: boolean): void => {
    if (hidden !== null || (text.trim() === "" && (afterLayout || beforeLayout))) return;
    shown.push(inTable ? text.replace(/\s+/g, " ") : text);
    afterLayout = false;
  };
  TAG.lastIndex = 0;
  for (let tag = TAG.exec(html); tag !== null; tag = TAG.exec(html)) {
    const [whole, slash, tagName = "", attributes = ""] = tag;
    const name = tagName.toLowerCase();
    if (name !== "" && !isKnown(name) && slash === "" && !hides(attributes)) continue;
    show(html.slice(from, tag.index), name !== "" && !INLINE.has(name));
    if (whole === "<!--") {
      const end = html.indexOf("-->", TAG.lastIndex);
      TAG.lastIndex = end < 0 ? html.length : end + 3;
    }
    from = TAG.lastIndex;
    const closing = slash === "/";
    if (name === "") continue;
    if (hidden !== null) {
      if (name === hidden.name) hidden.depth += closing ? -1 : 1;
      if (hidden.depth === 0) hidden = null;
    } else if (!closing && !EMPTY.has(name) && (UNSEEN.has(name) || hides(attributes))) {
      hidden = { name, depth: 1 };
    } else {
      // A row with one cell, a heading or a table in it lays out a page, and is no row of data.
      const endsLoneCell = name === "tr" && closing && cellStarts.length === 1;
      if (inRow && (endsLoneCell || name === "table" || /^h\d$/.test(name))) {
        for (const index of [...cellStarts, ...breaks]) shown[index] = "\n";
        inRow = false;
      }
      const endsRow = name === "tr" && closing && inRow;
      if (name === "tr") [cellStarts, breaks] = [[], []];
      else if (name === "td" || name === "th") cellStarts.push(...(closing ? [] : [shown.length]));
      else if (!INLINE.has(name)) breaks.push(shown.length);
      if (name === "table") inTable = !closing;
      if (name === "tr") inRow = !closing;
      const layout = endsRow ? " |" : layoutOf(name, closing, inRow);
      shown.push(layout);
      if (layout !== "") afterLayout = true;
    }
  }
  show(html.slice(from), false);
  return shown.join("");
};

const ENTITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", dollar: "$", num: "#", comma: ",", period: ".", colon: ":" },
    ...{ nbsp: " ", ensp: " ", emsp: " ", thinsp: " ", shy: "", zwj: "", zwnj: "", hyphen: "-", minus: "-" },
    ...{ ndash: "–", mdash: "—", lsquo: "'", rsquo: "'", ldquo: '"', rdquo: '"', hellip: "...", bull: "•" },
    ...{ middot: "·", rarr: "→", times: "×", euro: "€", pound: "£", copy: "©", reg: "®", oslash: "ø", szlig: "ß" },
  }),
);
const ACCENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ grave: "\u0300", acute: "\u0301", circ: "\u0302", tilde: "\u0303" },
    ...{ uml: "\u0308", ring: "\u030a", cedil: "\u0327" },
  }),
);

export const withoutEntities = (text: string): string =>
  text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});/gi, (whole, name: string) => {
    if (name.startsWith("#")) {
      const code = Number(name.replace("#", "0"));
      return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
    }
    const accent = ACCENTS.get(name.slice(1));
    return ENTITIES.get(name.toLowerCase()) ?? (accent === undefined ? whole : name.charAt(0) + accent);
  });
