cell-size = Feldgröße
fit-screen = An meinen Bildschirm anpassen
fit-screen-about = Trägt das größte Brett ein, das du hier ohne Verschieben spielen kannst. Die Minen liegen so dicht wie auf dieser Stufe.
sitting = Gerade gespielt
sitting-won = { $won } von { $played } gewonnen
sitting-mean = Schnitt der letzten fünf Siege
switch-hideClock-name = Uhr ausblenden
switch-hideClock-about = Im klassischen Spiel siehst du deine Zeit nur in der Pause und am Ende
