export const STROKES = {
  correct: "M4 13l5 5L20 6",
  skip: "M4 17c1-7 8-10 15-7M15 5l5 5-6 4",
  mistake: "M6 6l12 12M18 6L6 18",
  undo: "M8 5L3 10l5 5M4 10h11a5 5 0 010 10h-3",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M3 20c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 15c2 1 3 3 3 5",
  screen: "M3 5h18v11H3zM8 20h8",
  phone: "M7 3h10v18H7zM12 17v.1",
  help: "M8 8c0-5 8-5 8 0 0 3-4 3-4 7M12 20v.1",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
  leave: "M10 4H4v16h6M9 12h11M16 8l4 4-4 4",
  timer: "M6 3h12M6 21h12M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18",
  dice: "M4 4h16v16H4zM9 9v.1M15 15v.1M15 9v.1M9 15v.1",
  whistle: "M9 9h12v4l-7 1a5.5 5.5 0 11-5-5M8.5 14.5v.1M12 3v2.5M6 4l1.5 2",
  send: "M12 20V5M5 11l7-7 7 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  robot: "M4 8h16v12H4zM12 8V4M9 13v1M15 13v1M1 13v3M23 13v3",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5 11c0 9 14 9 14 0M12 18v3",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chart: "M3 19l6-7 4 4 8-11",
  home: "M3 11l9-8 9 8M6 9v12h12V9",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  key: "M7.5 12a4.5 4.5 0 100 9 4.5 4.5 0 000-9M11 13l9-9M16 8l3 3",
  bin: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  music: "M9 18V5l11-2v13M9 18a3 3 0 11-3-3h3M20 16a3 3 0 11-3-3h3",
  hat: "M7 17L6 4h12l-1 13M2 18c5 3 15 3 20 0M7 13h10",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
};

export type IconName = keyof typeof STROKES;

export const Icon = ({ name }: { name: IconName }) => <Drawing strokes={STROKES[name]} />;

/** An icon that isn't in the list, from a path on a square of 24. */
export function Drawing({ strokes }: { strokes: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes} />
    </svg>
  );
}
