-- expect: suspect local-value
local options = { soloKills = false }

function Enable(key) options[key] = true end

function main()
  if options.soloKills then SetRandomSeed(os.time()) end -- assumed -- cause -- effect
end
