data-title = Vos données
data-intro = Votre historique, vos statistiques, vos réglages et vos parties en cours ne sont que dans ce navigateur. Une sauvegarde permet de les transférer.
back-up = Sauvegarder
restore = Restaurer
restore-checking = Vérification du fichier…
restore-writing = Restauration…
restore-title = Fusionner cette sauvegarde ?
restore-replace-title = Tout remplacer ?
restore-merges = Vos parties restent, ainsi que les réglages de cet appareil.
restore-replaces = Cela efface les parties, les réglages et l’entraînement de cet appareil, sans retour possible.
restore-adds = En plus
restore-afterwards = Après
restore-row-games = Parties jouées
restore-row-saved = Parties en cours
restore-row-lessons = Leçons faites
restore-row-mistakes = Mes erreurs
restore-merge = Fusionner
restore-merge-instead = Plutôt fusionner
restore-replace-instead = Plutôt tout remplacer
restore-here = Actuel
restore-confirm = Remplacer
restore-done = Votre sauvegarde est restaurée.
restore-failed = Impossible de restaurer ce fichier
nothing-changed = Rien n’a été modifié.
backup-too-large = Ce fichier dépasse { $megabytes } Mo : c’est trop pour une sauvegarde.
backup-cut-short = Cette sauvegarde est tronquée ou endommagée. Essayez-en une autre copie.
backup-not-one = Ce n’est pas une sauvegarde de Fair Mines. Choisissez un fichier créé avec « Sauvegarder ».
backup-newer = Cette sauvegarde vient d’une version plus récente de Fair Mines. Rechargez la page et réessayez.
backup-unknown-record = Cette sauvegarde contient un élément inconnu : « { $place } ».
backup-bad-record = Cette sauvegarde est endommagée à cet endroit : { $place }.
backup-impossible-mines = Cette sauvegarde est impossible : dans { $place }, les mines ne tiennent pas dans la grille.
backup-impossible-cell = Cette sauvegarde est impossible : dans { $place }, une case est hors de la grille.
backup-impossible-grid = Cette sauvegarde est impossible : dans { $place }, les cases ouvertes ne correspondent pas à la grille.
backup-impossible-totals = Cette sauvegarde est impossible : dans { $place }, il y a plus de victoires que les parties n’en permettent.
backup-cannot-read = Le navigateur n’a pas pu lire ce fichier. Enregistrez-le sur cet appareil et réessayez.
backup-cannot-write = Le stockage est bloqué ou trop plein pour cette sauvegarde.
set-aside =
    { $count ->
        [one] { $count } élément endommagé a été mis de côté.
       *[other] { $count } éléments endommagés ont été mis de côté.
    }
set-aside-save = Garder une copie
set-aside-discard = Supprimer
backup-without-history = La sauvegarde est faite, mais l’historique n’a pas pu être lu en entier.

backup-reminder = Ce navigateur peut effacer vos parties s’il manque de place, ou après une longue absence. Une sauvegarde les met à l’abri.
backup-not-now = Plus tard
home-screen-before = Ajouté à l’écran d’accueil, Fair Mines démarre avec son propre stockage, vide. Sauvegardez d’abord ici, puis restaurez là-bas.
home-screen-after = Cette appli a son propre stockage. Pour récupérer les parties du navigateur, sauvegardez là-bas et restaurez ici.
