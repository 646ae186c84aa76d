-- expect: in-sync
-- Whether a name exists, whether two are equal, and the names of a map's own objects.
function main()
  local footman = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
  local name = GetUnitName(footman)
  if name ~= "" and name ~= "Default string" and name == GetObjectName(FourCC("hfoo")) then
    SetUnitX(footman, StringLength(GetObjectName(FourCC("h00A"))))
  end
  BlzSetUnitName(footman, "Bob")
  SetUnitY(footman, StringLength(GetUnitName(footman)))
end
