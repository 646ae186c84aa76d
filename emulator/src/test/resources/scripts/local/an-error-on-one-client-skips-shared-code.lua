-- expect: desync local-player
local labels = { [0] = { text = "red" }, [1] = { text = "blue" } }

function main()
  TimerStart(CreateTimer(), 1, false, function()
    local id = GetPlayerId(GetLocalPlayer()) -- cause
    print(labels[id].text) -- error
    CreateTimer() -- effect
  end)
end
