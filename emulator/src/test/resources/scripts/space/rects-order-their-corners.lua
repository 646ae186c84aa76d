-- expect: output
function main()
  local rect = Rect(30, 40, 10, 20)
  print(GetRectMinX(rect), GetRectMinY(rect), GetRectMaxX(rect), GetRectMaxY(rect)) --> 10.0    20.0    30.0    40.0
  MoveRectToLoc(rect, Location(100, 200))
  print(GetRectMinX(rect), GetRectCenterY(rect)) --> 90.0    200.0
  RemoveRect(rect)
  print(GetRectMinX(rect)) --> 0.0
end
