// Draws a diagram, and turns taps, drags and key presses into moves. It knows no rules: the tutor lists the legal moves.

const FILES = "abcdefgh";
const SVG = "http://www.w3.org/2000/svg";
const DRAG_PIXELS = 5;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function piecesOf(placement) {
  const cells = placement.replace(/\d/g, (run) => " ".repeat(run)).replaceAll("/", "");
  return new Map([...cells].flatMap((piece, at) => (piece === " " ? [] : [[FILES[at % 8] + (8 - (at >> 3)), piece]])));
}

export class Board {
  #squares = document.getElementById("squares");
  #arrows = document.getElementById("arrows");
  #promotion = document.getElementById("promotion");
  #cells = new Map();
  #pieces = new Map();
  #legal = [];
  #whiteBelow = null;
  #chosen = null;
  #drag = null;

  constructor(page, onMove) {
    this.page = page;
    this.onMove = onMove;
    this.#promotion.ariaLabel = page.labels.promote;
    this.#promotion.onclick = () => (this.#promotion.hidden = true);
    this.#squares.onpointerdown = (event) => this.#grab(event);
    this.#squares.onpointermove = (event) => this.#carry(event);
    this.#squares.onpointerup = (event) => this.#drop(this.#under(event));
    this.#squares.onpointercancel = () => this.#drop(null);
    // A click with no pointer behind it is Enter, Space or a screen reader.
    this.#squares.onclick = (event) => event.detail === 0 && this.#touch(event.target.dataset.square);
  }

  draw(diagram, legal = []) {
    if (diagram.white_below !== this.#whiteBelow) this.#lay(diagram.white_below);
    const [from, to] = diagram.last;
    const slides = this.#pieces.has(from) && this.#pieces.get(from) === piecesOf(diagram.pieces).get(to);
    this.#pieces = piecesOf(diagram.pieces);
    this.#legal = legal;
    this.#drag = null;
    this.#promotion.hidden = true;
    for (const [name, cell] of this.#cells) {
      this.#place(name);
      cell.classList.toggle("last", diagram.last.includes(name));
      cell.classList.toggle("check", diagram.check === name);
      cell.classList.toggle("movable", this.#movesFrom(name).length > 0);
    }
    this.#choose(null);
    this.#arrows.replaceChildren(
      ...diagram.rings.map(([name, tone]) => this.#ring(name, tone)),
      ...diagram.dots.map((name) => (this.#pieces.has(name) ? this.#ring(name, "good") : this.#dot(name))),
      ...diagram.arrows.map(([start, end, tone]) => this.#arrow(start, end, tone)),
    );
    if (slides) this.#slide(from, to);
  }

  #lay(whiteBelow) {
    this.#whiteBelow = whiteBelow;
    this.#cells.clear();
    for (let at = 0; at < 64; at++) {
      const [row, column] = [at >> 3, at % 8];
      const name = whiteBelow ? FILES[column] + (8 - row) : FILES[7 - column] + (row + 1);
      const cell = element("button", { type: "button", className: `square ${(row + column) % 2 ? "dark" : ""}` });
      cell.dataset.square = name;
      if (column === 0) cell.append(element("span", { className: "rank" }, name[1]));
      if (row === 7) cell.append(element("span", { className: "file" }, name[0]));
      this.#cells.set(name, cell);
    }
    this.#squares.replaceChildren(...this.#cells.values());
  }

  #place(name) {
    const [cell, piece, labels] = [this.#cells.get(name), this.#pieces.get(name), this.page.labels];
    const side = piece < "a" ? labels.white : labels.black;
    cell.ariaLabel = `${name}, ${piece ? `${labels[piece.toLowerCase()]}, ${side}` : labels.empty}`;
    if (cell.dataset.piece === (piece ?? "")) return;
    cell.dataset.piece = piece ?? "";
    cell.querySelector("img")?.remove();
    if (piece) cell.append(this.#image(piece));
  }

  #image(piece) {
    return element("img", { src: `data:image/svg+xml,${encodeURIComponent(this.page.pieces[piece])}`, alt: "" });
  }

  #slide(from, to) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const [[x, y], [toX, toY]] = [this.#centre(from), this.#centre(to)];
    const start = `translate(${100 * (x - toX)}%, ${100 * (y - toY)}%)`;
    this.#cells.get(to).querySelector("img").animate({ transform: [start, "none"] }, { duration: 220, easing: "ease-out" });
  }

  #centre(name) {
    const [file, rank] = [FILES.indexOf(name[0]), name[1] - 1];
    return this.#whiteBelow ? [file + 0.5, 7.5 - rank] : [7.5 - file, rank + 0.5];
  }

  #shape(tag, attributes) {
    const shape = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    return shape;
  }

  #ring(name, tone) {
    const [cx, cy] = this.#centre(name);
    return this.#shape("circle", { cx, cy, r: 0.45, class: tone });
  }

  #dot(name) {
    const [cx, cy] = this.#centre(name);
    return this.#shape("circle", { cx, cy, r: 0.16, class: "dot" });
  }

  #arrow(start, end, tone) {
    const [[x, y], [toX, toY]] = [this.#centre(start), this.#centre(end)];
    const [length, degrees] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
    const d = `M.25 -.085H${length - 0.5}V-.23L${length - 0.12} 0L${length - 0.5} .23V.085H.25Z`;
    return this.#shape("path", { d, transform: `translate(${x} ${y}) rotate(${degrees})`, class: tone });
  }

  #movesFrom(name) {
    return this.#legal.filter((move) => move.startsWith(name));
  }

  #choose(name) {
    this.#chosen = name;
    const targets = name ? this.#movesFrom(name).map((move) => move.slice(2, 4)) : [];
    for (const [square, cell] of this.#cells) {
      cell.classList.toggle("chosen", square === name);
      cell.classList.toggle("target", targets.includes(square));
    }
  }

  #under(event) {
    return document.elementFromPoint(event.clientX, event.clientY)?.closest(".square")?.dataset.square;
  }

  #own(name) {
    const mover = this.#pieces.get(this.#legal[0]?.slice(0, 2));
    return Boolean(mover) && this.#pieces.has(name) && this.#pieces.get(name) < "a" === mover < "a";
  }

  // A tap on one of the child's pieces picks it up; a tap anywhere else puts it down there.
  #touch(name) {
    if (this.#own(name)) this.#choose(name);
    else if (this.#chosen && name) this.#play(this.#chosen, name);
  }

  #grab(event) {
    if (event.button !== 0 || this.#drag) return;
    const name = this.#under(event);
    const again = name === this.#chosen;
    this.#touch(name);
    if (!name || name !== this.#chosen) return;
    const image = this.#cells.get(name).querySelector("img");
    this.#drag = { name, image, again, x: event.clientX, y: event.clientY };
    this.#squares.setPointerCapture(event.pointerId);
  }

  #carry(event) {
    const drag = this.#drag;
    if (!drag || (!drag.moved && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PIXELS)) return;
    const box = this.#cells.get(drag.name).getBoundingClientRect();
    const [x, y] = [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
    drag.moved = true;
    drag.image.className = "held";
    drag.image.style.transform = `translate(${x}px, ${y}px) scale(1.25)`;
  }

  #drop(name) {
    const drag = this.#drag;
    if (!drag) return;
    this.#drag = null;
    drag.image.className = "";
    drag.image.style.transform = "";
    if (name && name !== drag.name && !this.#own(name)) this.#play(drag.name, name);
    else if (drag.again && !drag.moved) this.#choose(null);
  }

  #play(from, to) {
    const moves = this.#movesFrom(from + to);
    this.#choose(null);
    if (moves.length === 0) return this.onMove(from + to, false);
    if (moves.length === 1) return this.#send(moves[0]);
    const white = this.#pieces.get(from) < "a";
    const choices = [..."qrbn"].map((piece) => {
      const properties = { type: "button", ariaLabel: this.page.labels[piece], onclick: () => this.#send(from + to + piece) };
      return element("button", properties, this.#image(white ? piece.toUpperCase() : piece));
    });
    // The tap that is under way must not land on a choice, so they appear once it has ended.
    this.#promotion.replaceChildren(...choices);
    this.#promotion.inert = true;
    this.#promotion.hidden = false;
    setTimeout(() => {
      this.#promotion.inert = false;
      choices[0].focus();
    }, 350);
  }

  #send(move) {
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    this.#pieces.set(to, this.#pieces.get(from)).delete(from);
    this.#legal = [];
    this.#place(from);
    this.#place(to);
    this.#arrows.replaceChildren();
    this.onMove(move, true);
  }
}
