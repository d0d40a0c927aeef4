cell-size = Taille des cases
fit-screen = Adapter à mon écran
fit-screen-about = Choisit la plus grande grille jouable ici sans la faire défiler, avec la densité de mines de ce niveau.
sitting = Cette séance
sitting-won = Gagnées : { $won } sur { $played }
sitting-mean = Moyenne des cinq dernières victoires
switch-hideClock-name = Masquer le chrono
switch-hideClock-about = En classique, le temps ne s’affiche qu’en pause et à la fin
