// expect: in-sync
function Show takes nothing returns nothing
    local unit chief = CreateUnit(Player(1), 'Otch', 0, 0, 0)
    local sound drum = CreateSound("Drum.wav", false, false, false, 1, 1, null)
    local framehandle label = BlzCreateFrameByType("TEXT", "Label", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
    if GetLocalPlayer() == Player(1) then
        call BlzFrameSetText(label, R2S(GetCameraEyePositionY()) + I2S(GetHandleId(chief)))
        call SetCameraPosition(10, 10)
        call StartSound(drum)
        call SetUnitVertexColor(chief, 0, 0, 255, 255)
        call SetTextTagPos(CreateTextTag(), 0, 0, 16)
        call SelectUnit(chief, true)
    endif
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 2, false, function Show)
endfunction
