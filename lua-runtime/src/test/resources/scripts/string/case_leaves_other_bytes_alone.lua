print(("aZ@[`{é"):upper(), ("aZ@[`{É"):lower(), ("abc"):reverse()) -- expect: AZ@[`{é    az@[`{É    cba
