-- The side panel is made as the map starts, for a window of over three to one.
function main()
  if BlzGetLocalClientWidth() > 3 * BlzGetLocalClientHeight() then -- cause
    BlzCreateFrameByType("BACKDROP", "Side", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
  end
end
