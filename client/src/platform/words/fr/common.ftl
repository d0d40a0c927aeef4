### Model-translated. Says vous, with a no-break space before : ; ! ? % and inside « ».
### board grille, cell case, number chiffre, open ouvrir, closed fermée, flag drapeau / marquer,
### safe sûre, guess pari / deviner, no-guess sans hasard, odds risques, hint indice, helper joker,
### chord chord, pattern schéma, move coup, review bilan, puzzle exercice, best time record.

date-locale = fr
page-title = Fair Mines · { $screen }
minesweeper = Démineur
section-daily = Jour
section-classic = Classique
section-learn = Cours
title-practice = Entraînement
title-race = Course
title-analyse = Analyse
title-picture = Capture d’écran
title-recording = Enregistrement
title-not-found = Introuvable
how-to-play = Comment jouer
statistics = Statistiques
settings = Réglages
dismiss = Fermer
reload = Recharger
not-loaded = Chargement impossible.
refusal =
    { $code ->
        [unknown-board] Ce serveur ne connaît pas cette grille.
        [grid-mismatch] La position enregistrée n’est pas celle de cette grille.
        [game-over] Cette partie est déjà finie.
        [game-not-over] Cette partie n’est pas encore finie.
        [no-certain-cell] Aucune case n’est certaine ici.
        [too-large] C’est trop volumineux pour le serveur.
        [impossible-position] Aucune disposition des mines ne convient à cette position.
        [unknown-time-zone] Le serveur ne connaît pas votre fuseau horaire.
        [bad-file] Le défaut du fichier, en anglais : { $detail }
       *[other] Le serveur refuse. Sa raison, en anglais : { $detail }
    }
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
storage-unsaved = Stockage bloqué ou plein. Vous pouvez jouer, mais rien ne sera enregistré.
storage-damaged = Des données endommagées ont été mises de côté. Voir Réglages.
storage-newer = Une version plus récente a enregistré des données. Rechargez pour l’utiliser.
storage-full = Cet appareil n’a plus de place pour vos parties. Sauvegardez-les, puis libérez de l’espace.
storage-upgrading = Mise à jour de vos parties…
old-browser = Ce navigateur est trop ancien pour une partie du jeu. Utilisez Chrome ou Edge 111, Firefox 121, Safari 16.4 ou plus récent.

board = Champ de mines
cell-closed = fermée
cell-question = point d’interrogation
cell-empty = vide
cell-flag = drapeau
cell-wrong-flag = drapeau mal placé
cell-pending = ouverture
cell-exploded = mine explosée
cell-mine = mine
cell-chance = { $name }, { $percent } % de risque de mine
mark-start = Départ sûr
mark-clue = Chiffre surligné
mark-lit = Voisine du chiffre surligné
opened-cells =
    { $count ->
        [one] { $count } case ouverte
       *[other] { $count } cases ouvertes
    }
opened-number = 1 case ouverte : { $number }
did-flag = Drapeau posé
did-flag-mines = Mines marquées : { $count }
did-question = Point d’interrogation
did-clear = Marque retirée
ended-won = Gagné : toutes les cases sûres sont ouvertes.
ended-lost = C’était une mine. Partie perdue.

tap-mode = Effet d’un appui
tap-opens = Ouvrir
tap-flags = Marquer
mines-left = Mines restantes :
flag-by-finger = Un appui long marque une case.
flag-by-mouse = Un clic droit marque une case.
flag-by-keys = F marque une case, Espace l’ouvre.
flag-mode-by-finger = Mode Marquer : un appui marque, un appui long ouvre.
flag-mode-by-mouse = Mode Marquer : un clic marque. Pour ouvrir, passez à Ouvrir.
lift-start-flag =
    La case de départ porte un drapeau. Retirez-le d’abord { $by ->
       *[hold] par un appui long.
        [tap] par un appui.
        [mouse] par un clic droit.
        [keys] avec la touche F.
    }
paused = En pause
resume = Reprendre
waiting = En attente du serveur. Vos coups sont gardés et seront joués, sans annulation possible.
waiting-to-begin = En attente du serveur pour ouvrir votre première case. Aucune autre ne s’ouvre d’ici là.
waiting-unsaved = En attente du serveur. Vos coups n’ont pas pu être gardés : laissez cette page ouverte.
refused-board = Le serveur ne connaît plus cette grille. La partie s’arrête, sans vous pénaliser.
refused = Le serveur a refusé cette partie, sans vous pénaliser. { $detail }
try-again = Réessayer
start-afresh = Recommencer
game-replaced = Votre dernière partie a été mise de côté.
undo-replace = La reprendre
standing-someone-else = C’est une partie enregistrée : elle ne compte pas pour vous.
standing-went-on = Le temps ne compte pas : vous avez continué après une mine.
standing-seen = Le temps ne compte pas : vous aviez déjà vu cette grille.
standing-help = Le temps ne compte pas : vous avez eu de l’aide.
standing-stopped-clock = Le temps ne compte pas : vous avez joué pendant que le chrono attendait le serveur.
standing-one-click = Le temps ne compte pas : le premier coup a suffi pour gagner.
standing-reason-not-kept = Le temps ne compte pas : aide, grille déjà vue ou chrono arrêté.

past-boards = Grilles passées
daily-begin = Commencez au centre : ailleurs, gare aux mines. Ensuite, la logique suffit.
daily-carry-on = Ouvrez toutes les cases sûres.
number-means =
    { $count ->
        [one] Ce 1 annonce exactement une mine parmi les cases éclairées.
       *[other] Ce { $count } annonce exactement { $count } mines parmi les cases éclairées.
    }
teach-aim = Dix cases cachent une mine. Ouvrez toutes les autres.
teach-another = Essayez maintenant un autre chiffre.
teach-mines = Si un 1 ne touche qu’une case fermée, c’est une mine.
teach-more-mines = Si un { $count } ne touche que { $count } cases fermées, ce sont toutes des mines.
teach-safe = Toutes les mines d’un chiffre trouvées, ses autres voisines sont sûres : ouvrez-les.
teach-compare = Ici, un seul chiffre ne suffit pas. Comparez ceux qui touchent les mêmes cases.
teach-helper = Ou appuyez sur « { $button } » pour voir comment.
daily-flags-do-not-win = Les drapeaux ne font pas gagner. L’un d’eux est sur une case sûre : retirez-le et ouvrez-la.
daily-needs-network = La grille du jour nécessite le réseau.
daily-fetching = En attente de la grille du jour…
daily-play-classic = Jouer en classique
daily-new-board = Jouer la nouvelle grille du jour
daily-finish-yesterday = Finir la partie d’hier
daily-still-counts = Cette partie compte encore.
daily-see-result = Voir la fin de la partie précédente
helper-reveal-safe = Case sûre
helper-flag-mine = Une mine
helper-left = reste { $count }
