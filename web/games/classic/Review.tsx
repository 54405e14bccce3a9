import { Mask } from "../../features/board/Mask.tsx";
import { Pawn } from "../../features/board/Pawn.tsx";
import { AllowedButton } from "../../features/chat/AllowedButton.tsx";
import { Transcript } from "../../features/chat/Transcript.tsx";
import { Meaning } from "../../features/lesson/Meaning.tsx";
import { type ClassicCardView, MARKS } from "../../protocol.ts";
import { useTakeovers } from "../../room/idle.ts";
import { signed, t, teamName } from "../../text/t.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useAlias } from "./state.ts";

const FITS_ONE_COLUMN = 8;

export function Review() {
  const { game, room, typed, names, isInCharge, isScreen, colourOf, act } = useAlias();
  const canConfirm = room.players.some((player) =>
    player.id === game.turn.explainer && !player.away
  );
  const { turn } = game, { confirm } = useTakeovers();
  // On a television, a meaning or an objection makes a word taller.
  const objections = turn.cards.flatMap((card) => card.talk.filter((line) => line.ruling)).length;
  const rows = turn.cards.length * (room.settings.learning ? 1.5 : 1) + 1.5 * objections;
  return (
    <>
      <section class="paper review">
        <h1 class="ribbon">
          <Pawn team={colourOf(turn.team)} />
          {t("review.title", { ...names, n: turn.cards.length })}
        </h1>
        <p class="hint">
          {t(
            room.settings.host_only && !IS_POCKET
              ? "settings.hostOnly"
              : typed
              ? "review.how.typed"
              : "review.how",
          )}
        </p>
        <p class="legend" aria-hidden="true">
          {MARKS.map((mark) => (
            <span key={mark} class={mark}>
              <Icon name={mark} />
              {t(`card.${mark}`)}
            </span>
          ))}
        </p>
        <ol
          class={rows > FITS_ONE_COLUMN ? "many" : ""}
          style={{ "--cards": rows }}
        >
          {turn.cards.map((card, index) => <Row key={index} card={card} number={index + 1} />)}
        </ol>
      </section>
      <footer class="actions">
        {!typed && !isScreen && <AllowedButton look="quiet undo" />}
        <Moves />
        {isInCharge || confirm
          ? (
            <Button
              look="main"
              icon="correct"
              onClick={() => act("confirm", {}, isInCharge ? undefined : confirm)}
            >
              {t("review.confirm")}
            </Button>
          )
          : <p class="waiting">{t(canConfirm ? "review.wait" : "review.waitForHost", names)}</p>}
      </footer>
    </>
  );
}

/** What confirming would do. */
function Moves() {
  const { game, rules, isSmall, colourOf, pawnName } = useAlias();
  const movers = game.pawns.filter((pawn) =>
    [game.turn.team, game.turn.partner].includes(pawn.team) || pawn.landing !== pawn.position
  );
  return (
    <div class="paper moves" role="status">
      {movers.map(({ team, position, landing }) => {
        const steps = landing - position;
        const way = landing === game.finish
          ? "review.finish"
          : steps > 0
          ? "review.forward"
          : steps < 0
          ? "review.back"
          : "review.stays";
        return (
          <p key={team}>
            <Pawn team={colourOf(team)} />
            {isSmall
              ? (
                <>
                  <bdi>{pawnName(team)}</bdi> {steps ? signed(steps) : "±0"}
                </>
              )
              : t(way, { team: teamName(team), n: Math.abs(steps) })}
          </p>
        );
      })}
      {game.earns_stealing && (
        <p>
          <Mask />
          {t(rules.stealing === "at_once" ? "review.stealing" : "turn.owed", {
            team: teamName(game.turn.team),
          })}
        </p>
      )}
    </div>
  );
}

function Row({ card, number }: { card: ClassicCardView; number: number }) {
  const { game, mine, you, nameOf, isShared, isSmall, mayPutRight, act } = useAlias();
  const isAnyones = card.open && !isSmall;
  // A shared device can't tell whose thumb it was, so the host's acts as the host.
  const by = isShared && you.host ? null : mine[0]?.id ?? null;
  const amend = (to: typeof MARKS[number], team?: string) =>
    act("amend", { card: number, to, team }, by);
  const notes = [
    card.open && t("review.open"),
    card.amended_by && t("review.amended", { name: nameOf(card.amended_by) }),
  ].filter(Boolean);
  return (
    <li class={card.doubted ? `${card.mark} doubted` : card.mark!}>
      <b>{signed(card.steps)}</b>
      <p>
        <bdi translate={false}>{card.word}</bdi>
        <Meaning word={card.word} />
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </p>
      {mayPutRight
        ? (
          <div role="group" aria-label={card.word ?? ""}>
            {isAnyones && game.pawns.map(({ team }) => (
              <IconButton
                key={team}
                look="correct"
                label={t("card.gotIt", { team: teamName(team) })}
                aria-pressed={card.team === team}
                onClick={() => amend("correct", team)}
              >
                <Pawn team={team} />
              </IconButton>
            ))}
            {MARKS.slice(isAnyones ? 1 : 0).map((mark) => (
              <IconButton
                key={mark}
                look={mark}
                icon={mark}
                label={t(`card.${mark}`)}
                aria-pressed={card.mark === mark}
                onClick={() => amend(mark)}
              />
            ))}
          </div>
        )
        : (
          <span class="verdict" role="img" aria-label={t(`card.${card.mark!}`)}>
            {isAnyones && card.team ? <Pawn team={card.team} /> : <Icon name={card.mark!} />}
          </span>
        )}
      <Transcript lines={card.talk} />
    </li>
  );
}
