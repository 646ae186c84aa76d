// expect: desync local-value
globals
    constant integer RECALL = 'A1Q3'
    unit mage = null
endglobals

function IsRecall takes nothing returns boolean
    return GetSpellAbilityId() == RECALL
endfunction

function Recall takes nothing returns nothing
    local real y = GetCameraTargetPositionY() // cause
    call SetUnitY(mage, y) // effect
endfunction

function main takes nothing returns nothing
    local trigger cast = CreateTrigger()
    set mage = CreateUnit(Player(1), 'Hamg', 0, 0, 0)
    call TriggerRegisterAnyUnitEventBJ(cast, EVENT_PLAYER_UNIT_SPELL_EFFECT)
    call TriggerAddCondition(cast, Condition(function IsRecall))
    call TriggerAddAction(cast, function Recall)
endfunction
