-- expect: in-sync
udg_Testing = false

function Trig_Test_Conditions()
  if not (udg_Testing == true) then return false end
  return true
end

local function alone() return bj_isSinglePlayer end

local function greet(player)
  if player == nil then player = GetLocalPlayer() end
  CreateUnit(player, FourCC("hfoo"), 0, 0, 0)
end

function main()
  udg_Testing = false
  if Trig_Test_Conditions() then SetRandomSeed(os.time()) end
  if alone() then SetRandomSeed(os.time()) end
  greet(Player(0))
end
