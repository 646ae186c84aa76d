import { claimBounty, payBounties } from "./bounties";

declare let main: () => void;
const editorMain = main;

main = () => {
  editorMain();
  const chat = CreateTrigger();
  for (let slot = 0; slot < 3; slot++) {
    TriggerRegisterPlayerChatEvent(chat, Player(slot)!, "-hunt", true);
  }
  TriggerAddAction(chat, () => claimBounty(GetTriggerPlayer()!));
  TimerStart(CreateTimer(), 30, true, payBounties);
};
