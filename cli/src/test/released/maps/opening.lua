lobby.wait(2)
vaultIsOpen = true
lobby.chat(0, "sésame")
