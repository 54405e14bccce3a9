// The highlights as one picture, to send to the group.

import type { Piece } from "../../room/game.ts";

export type Lines = [title: string, name: string, reason: string];

export interface Poster {
  /** The game and the day. */
  caption: string;
  verdict: string;
  /** The best first. */
  pieces: Piece[];
  awards: Lines[];
}

const WIDTH = 1080, MARGIN = 60, HEAD = 270, ROW = 124, AWARD = 176, GAP = 20;
const INK = "#33200f", SOFT_INK = "#654a2e", PAPER = "#fffaf0";

function colourOf(team: string, property: string): string {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.dataset.team = team;
  const colour = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return colour;
}

export function drawPoster({ caption, verdict, pieces, awards }: Poster): Promise<Blob> {
  const top = HEAD + MARGIN / 2, middle = top + pieces.length * ROW + GAP;
  const height = middle + Math.ceil(awards.length / 2) * AWARD + MARGIN - GAP;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d")!, inner = WIDTH - 2 * MARGIN;
  const fill = (colour: string, ...box: [number, number, number, number]) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  /** Smaller, if that is what it takes to fit in `room`. */
  const write = (
    text: string,
    size: number,
    colour: string,
    x: number,
    y: number,
    room: number,
  ) => {
    const font = (px: number) => `800 ${px}px Nunito, system-ui, sans-serif`;
    pen.font = font(size);
    pen.font = font(size * Math.max(0.55, Math.min(1, room / pen.measureText(text).width)));
    pen.fillStyle = colour;
    pen.fillText(text, x, y, room);
  };

  fill("#eec98f", 0, 0, WIDTH, height);
  fill("#2c2140", 0, 0, WIDTH, HEAD);
  pen.textAlign = "center";
  write(caption, 40, "#fff3df", WIDTH / 2, 90, inner);
  write(verdict, 104, "#f5b431", WIDTH / 2, 210, inner);
  const most = Math.max(1, ...pieces.map(({ position }) => position));
  pieces.forEach(({ colour, name, players, position }, index) => {
    const y = top + index * ROW, x = MARGIN + 30;
    fill(PAPER, MARGIN, y, inner, ROW - GAP);
    fill(
      colourOf(colour, "--team"),
      MARGIN,
      y + ROW - GAP - 16,
      16 + (inner - 16) * position / most,
      16,
    );
    pen.textAlign = "left";
    write(name, 44, INK, x, y + (players ? 46 : 60), inner - 200);
    write(players ?? "", 26, SOFT_INK, x, y + 78, inner - 200);
    pen.textAlign = "right";
    write(String(position), 64, INK, WIDTH - x, y + 68, 130);
  });
  pen.textAlign = "center";
  awards.forEach(([title, name, reason], index) => {
    const isAlone = index === awards.length - 1 && index % 2 === 0;
    const width = isAlone ? inner : (inner - GAP) / 2, left = MARGIN + index % 2 * (width + GAP);
    const x = left + width / 2, y = middle + Math.floor(index / 2) * AWARD;
    fill(PAPER, left, y, width, AWARD - GAP);
    write(title, 28, SOFT_INK, x, y + 42, width - 40);
    write(name, 50, INK, x, y + 97, width - 40);
    write(reason, 26, SOFT_INK, x, y + 136, width - 40);
  });
  return new Promise((done) => canvas.toBlob((blob) => done(blob!)));
}
