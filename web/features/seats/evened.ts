/** The fewest moves after which the teams that have players differ by one at most. */
export function evened<Team>(
  players: { id: string; team: Team }[],
): { player: string; team: Team }[] {
  const teams = [...new Set(players.map(({ team }) => team))].map((team) => ({
    team,
    ids: players.filter((player) => player.team === team).map(({ id }) => id),
  }));
  const moves = [];
  while (teams.length) {
    teams.sort((a, b) => a.ids.length - b.ids.length);
    const smallest = teams[0]!, largest = teams[teams.length - 1]!;
    if (largest.ids.length - smallest.ids.length < 2) break;
    // The last to have come has the least claim to their team.
    const player = largest.ids.pop()!;
    smallest.ids.push(player);
    moves.push({ player, team: smallest.team });
  }
  return moves;
}
