import { Pawn } from "../../features/board/Pawn.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { Clock } from "./Bowl.tsx";
import { type DiceState, useDice } from "./state.ts";
import { discName } from "./told.ts";

interface Props {
  fits: boolean;
  onFits(fits: boolean): void;
  onGuessed(player: string): void;
}

export function Explaining({ fits, onFits, onGuessed }: Props) {
  const { game, you, rules, pieces, isShared, isTablet, nameOf, act } = useDice();
  const by = game.explainer!;
  // Those at the tablet have their buttons round its edge.
  const guessers = pieces.filter(({ id: player }) =>
    player !== by && !(isTablet && you.players.includes(player))
  );
  return (
    <>
      {isTablet
        ? (
          <section class="paper notice calling">
            <h1>{t("dice.explains", { name: nameOf(by) })}</h1>
            <p>{t("dice.who.tablet")}</p>
          </section>
        )
        : (
          <section class="paper notice own-word">
            <p>{t(you.secrets[by] ? "dice.explain" : "dice.explain.unchecked")}</p>
            <h1 class={you.secrets[by] ? "" : "named"} translate={false}>
              {you.secrets[by] ?? (isShared && t("dice.explains", { name: nameOf(by) }))}
            </h1>
            {!you.secrets[by] && <p class="letters" translate={false}>{game.letters}★</p>}
            <Clock />
            {rules.foreign_languages && <p class="hint">{t("rules.foreign_languages")}</p>}
          </section>
        )}
      <footer class="actions">
        <div class="pair">
          <Button icon="mistake" onClick={() => act("mistake", { by })}>{t("card.mistake")}</Button>
          <Button icon="skip" onClick={() => act("skip", { by })}>{t("dice.giveUp")}</Button>
        </div>
        <Fits disc={game.disc} fits={fits} onFits={onFits} />
        {!isTablet && <p class="ask">{t("card.who")}</p>}
        <Guessers guessers={guessers} onGuessed={onGuessed} />
      </footer>
    </>
  );
}

export function Fits({ disc, fits, onFits }: Omit<Props, "onGuessed"> & { disc: string | null }) {
  if (!disc) return null;
  return (
    <div class="paper fits">
      <Switch label={t("dice.fits", { disc: discName(disc) })} on={fits} onChange={onFits} />
    </div>
  );
}

export function Guessers(
  { guessers, onGuessed }: Pick<Props, "onGuessed"> & { guessers: DiceState["pieces"] },
) {
  if (!guessers.length) return null;
  return (
    <div class="who guessers" data-teams={guessers.length}>
      {guessers.map(({ id: player, colour, name }) => (
        <Button
          key={player}
          look="team-colour"
          data-team={colour}
          aria-label={t("card.gotIt", { team: name })}
          onClick={() => onGuessed(player)}
        >
          <Pawn team={colour} />
          <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}
