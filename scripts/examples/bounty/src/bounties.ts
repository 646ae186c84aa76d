/** How many bounties each player has claimed in this round. */
export const claims = new LuaMap<player, number>();

export function claimBounty(hunter: player) {
  claims.set(hunter, (claims.get(hunter) ?? 0) + 1);
}

export function payBounties() {
  for (const [hunter, count] of claims) {
    const gold = GetPlayerState(hunter, PLAYER_STATE_RESOURCE_GOLD);
    SetPlayerState(hunter, PLAYER_STATE_RESOURCE_GOLD, gold + count * GetRandomInt(10, 50));
    claims.delete(hunter);
  }
}
