import { useTakeovers } from "../../room/idle.ts";
import { AWAY_MS } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useHasLasted } from "../../ui/hooks.ts";
import { type TurnState, useTurn } from "./state.ts";
import { PassButton } from "./Tools.tsx";

function troubleAt({ game: { turn, phase, short, guessers }, room }: TurnState) {
  if (phase === "review" || phase === "finished") return undefined;
  if (turn.explainer === null) return "trouble.empty";
  if (short && !turn.stealing && phase !== "open") return "trouble.short";
  if (phase === "choosing") return undefined;
  const present = room.players.filter((player) =>
    (player.id === turn.explainer || guessers.includes(player.id)) && !player.away
  );
  const explainer = room.players.find((player) => player.id === turn.explainer);
  if (explainer?.away) return explainer.out ? "trouble.out" : "trouble.explainer";
  // Guessers' phones often sleep at a table, so this is asked only before the timer is turned.
  return present.length === 1 && phase === "ready" ? "trouble.guessers" : undefined;
}

/** Says what keeps the turn from going on, and offers each player their ways round it. */
export function Trouble() {
  const state = useTurn();
  const { game, room, mine, you, names, isInCharge, send, show } = state;
  const trouble = troubleAt(state);
  const hasLasted = useHasLasted(trouble, AWAY_MS);
  const lacksPlayers = trouble === "trouble.short" || trouble === "trouble.empty";
  const { hand_over, pass } = useTakeovers();
  const takeover = hand_over && !state.explains
    ? (
      <Button icon="people" onClick={() => state.act("hand_over", { to: hand_over }, hand_over)}>
        {state.isShared ? t("tools.handOver", { name: state.nameOf(hand_over) }) : t("idle.take")}
      </Button>
    )
    : pass && !isInCharge &&
      (
        <Button icon="skip" onClick={() => state.act("pass", {}, pass)}>
          {t("tools.pass", names)}
        </Button>
      );
  const isShown = trouble && (lacksPlayers || hasLasted);
  if (!isShown || trouble === "trouble.guessers") {
    const lacksGuessers = trouble === "trouble.guessers" && (takeover || (isShown && isInCharge));
    const text = lacksGuessers ? trouble : takeover && "idle.waiting";
    return text
      ? (
        <section class="paper trouble stack" role="status">
          <p>{t(text, names)}</p>
          {takeover || <PassButton />}
        </section>
      )
      : null;
  }
  const me = mine.length === 1 ? mine[0] : undefined;
  const team = game.turn.team as typeof room.players[number]["team"];
  return (
    <section class="paper trouble stack" role="status">
      <p>
        <strong>
          {t(
            lacksPlayers && state.isSmall && room.players.length < 2 ? "small.short" : trouble,
            names,
          )}
        </strong>{" "}
        {!isInCharge && !lacksPlayers && !takeover && t("trouble.host")}
      </p>
      {lacksPlayers && !state.isSmall && !state.isClass && me && me.team !== team && (
        <Button onClick={() => send({ type: "move", player: me.id, team })}>
          {t("lobby.joinTeam", names)}
        </Button>
      )}
      {lacksPlayers && !state.isClass && (you.host || mine.length > 0) && (
        <Button
          icon="people"
          onClick={() => show("teams")}
        >
          {t("menu.teams")}
        </Button>
      )}
      {takeover}
      {lacksPlayers
        ? <PassButton />
        : isInCharge && !takeover && (
          <Button icon="people" onClick={() => show("menu")}>{t("trouble.ways")}</Button>
        )}
    </section>
  );
}
