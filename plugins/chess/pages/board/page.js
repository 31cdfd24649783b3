// Talks to the tutor. Every word and every position comes from there, so this is the same game as in the chat.

import { Board, element } from "./board.js";

const $ = (id) => document.getElementById(id);
const LINK = new URLSearchParams(location.search).get("link");
const PAUSE = { plain: 350, instructive: 2200 }; // Milliseconds for which the child's move stays before the reply.

// The only texts kept here: they are needed when the tutor cannot be asked.
const TROUBLE = {
  en: {
    offline: "I can't reach the tutor. Check your connection and try again.",
    expired: "This link has expired. Send /board in the chat for a new one.",
    busy: "That was quick! Wait a moment and try again.",
  },
  pt: {
    offline: "Não consigo falar com o tutor. Confira a conexão e tente de novo.",
    expired: "Este link expirou. Envie /board na conversa para receber outro.",
    busy: "Que rapidez! Espere um instante e tente de novo.",
  },
};

let page, board, position, verdict, pause;
let requests = 0;

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part; !(part = await reader.read()).done; ) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function ask(body, { quietly = false } = {}) {
  const mine = quietly ? requests : ++requests;
  try {
    const response = await fetch("../turn", {
      method: "POST",
      headers: { Authorization: `Bearer ${LINK}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) return complain({ 401: "expired", 429: "busy" }[response.status] ?? "offline");
    $("trouble").hidden = true;
    for await (const piece of linesOf(response)) {
      if (mine !== requests) continue; // The child has moved on.
      if (piece.narration) Object.assign($("narration"), { textContent: piece.narration, hidden: false });
      else if (!quietly || find(piece, "position")?.press !== position.press) show(piece, body);
    }
  } catch {
    if (mine === requests) complain("offline");
  }
}

function complain(kind) {
  const texts = TROUBLE[page?.lang ?? navigator.language.slice(0, 2)] ?? TROUBLE.en;
  Object.assign($("trouble"), { textContent: texts[kind], hidden: false });
  if (position) showPosition();
}

const find = (piece, type) => piece.events.find((event) => event.type === type);

function show(piece, body) {
  if (find(piece, "board_page")) open(find(piece, "board_page"));
  if (!page) return Object.assign($("trouble"), { textContent: piece.messages[0]?.text, hidden: false });
  const now = find(piece, "position");
  // A button of this position that gets no position back is stale: the game moved on in the chat, or by a double tap.
  if (!now && body.press?.includes(position.press.split(":")[1])) return ask({ press: "chess_page" });
  position = now ?? position;
  verdict = find(piece, "move_verdict");
  showCard(piece);
  $("title").textContent = position.title;
  $("history").textContent = position.history;
  if (!verdict) return showPosition();
  showWhy();
  if (now) pause = setTimeout(showPosition, verdict.instructive ? PAUSE.instructive : PAUSE.plain);
}

function open(settings) {
  page = settings;
  board = new Board(page, (move, legal) => ask(legal ? { press: position.press + move } : { text: move }));
  document.documentElement.lang = page.lang;
  document.title = page.labels.title;
  $("text").placeholder = $("text").ariaLabel = page.labels.type;
  $("send").textContent = page.labels.send;
  $("history").ariaLabel = page.labels.moves;
  document.querySelector("main").hidden = false;
}

function showCard(piece) {
  const paragraphs = piece.messages.flatMap((message) => message.text.split("\n\n")).filter(Boolean);
  const [headline, ...rest] = (paragraphs.shift() ?? "").split("\n");
  const first = element("p", {}, element(verdict || rest.length ? "b" : "span", {}, headline), ...rest.map((line) => `\n${line}`));
  $("said").replaceChildren(first, ...paragraphs.map((text) => element("p", {}, text)));
  $("narration").hidden = true;
  $("why").hidden = !verdict?.instructive;
  const failed = verdict && ["mistake", "blunder"].includes(verdict.verdict);
  const good = verdict ? verdict.praised : find(piece, "puzzle_solved");
  $("card").dataset.tone = failed ? "danger" : good ? "good" : verdict || find(piece, "puzzle_missed") ? "played" : "";
  if (find(piece, "game_reviewed")) $("said").append(graph(find(piece, "game_reviewed").chances));

  // The board itself takes the place of the chat's buttons for pieces.
  const buttons = piece.messages.flatMap((message) => message.buttons).filter((b) => b.data && !b.data.startsWith("chess_pick"));
  const keys = buttons.map(({ label, data }) => element("button", { type: "button", onclick: () => ask({ press: data }) }, label));
  if (keys.length) $("keys").replaceChildren(...keys);
  if (find(piece, "game_exported")) {
    $("said").append(download(find(piece, "game_exported")));
    $("card").scrollIntoView({ block: "nearest" }); // The menu leaves no room for it on a small phone.
  }
}

function graph(chances) {
  const points = chances.map((chance, at) => `${(300 * at) / Math.max(1, chances.length - 1)},${100 - chance}`);
  const svg = `<svg xmlns="${$("arrows").namespaceURI}" viewBox="0 0 300 100"><path d="M0 0H300V100H0" fill="#39434f"/>
    <path d="M0 100L${points.join("L")}L300 100" fill="#f0e6d2"/><path d="M0 50H300" stroke="#f07f1f" stroke-width=".6"/></svg>`;
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" });
  return element("figure", {}, element("figcaption", {}, page.labels.graph), image);
}

function download({ name, pgn }) {
  const href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(pgn)}`;
  return element("a", { href, download: name }, name);
}

function showPosition() {
  clearTimeout(pause);
  board.draw(position.diagram, position.legal);
  Object.assign($("why"), { textContent: page.labels.why, onclick: showWhy });
  $("board").dataset.showing = "position";
}

function showWhy() {
  clearTimeout(pause);
  board.draw(verdict.diagram);
  Object.assign($("why"), { textContent: page.labels.back, onclick: showPosition });
  $("board").dataset.showing = "why";
}

$("board").addEventListener("pointerup", () => $("board").dataset.showing === "why" && showPosition());

$("typing").onsubmit = (event) => {
  event.preventDefault();
  if ($("text").value.trim()) ask({ text: $("text").value });
  $("text").value = "";
};

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && position?.legal.length) ask({ press: "chess_page" }, { quietly: true });
});

// Inside Telegram this speaks the Mini App protocol itself, since Telegram's script would come from another site.
function tellTelegram(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (window.parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "https://web.telegram.org");
}
tellTelegram("web_app_ready");
tellTelegram("web_app_expand");
tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // Or dragging a piece closes the app.

ask({ press: "chess_page:True" });
