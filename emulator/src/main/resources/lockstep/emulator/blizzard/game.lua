-- Pausing, speed, saved games and campaign screens.

preset("PauseGameOn", "PauseGame", true)
preset("PauseGameOff", "PauseGame", false)
function LockGameSpeedBJ() SetMapFlag(MAP_LOCK_SPEED, true) end
function UnlockGameSpeedBJ() SetMapFlag(MAP_LOCK_SPEED, false) end

forward("SaveGameCheckPointBJ", "SaveGameCheckpoint")
forwardBJ("LoadGame")
forwardBJ("RenameSaveDirectory")
forwardBJ("RemoveSaveDirectory")
forwardBJ("CopySaveGame")

function SaveAndChangeLevelBJ(saveFile, level, showScores)
  SaveGame(saveFile)
  ChangeLevel(level, showScores)
end

function SaveAndLoadGameBJ(saveFile, loadFile, showScores)
  SaveGame(saveFile)
  LoadGame(loadFile, showScores)
end

function SetNextLevelBJ(level) bj_changeLevelMapName = level ~= "" and level or nil end
function ShowCustomCampaignButton(show, number) SetCustomCampaignButtonVisible(number - 1, show) end
function IsCustomCampaignButtonVisibile(number) return GetCustomCampaignButtonVisible(number - 1) end

function SetMissionAvailableBJ(available, mission)
  local campaign = quotient(mission, 1000)
  SetMissionAvailable(campaign, mission - campaign * 1000, available)
end
