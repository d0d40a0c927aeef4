learn-title = Apprendre et s’exercer
learn-newcomer = Vous débutez ?
learn-start = Voir les leçons
learn-lessons = Leçons
learn-rules = Règles
learn-tips = Conseils
learn-done = Terminée
learn-place = Leçon { $lesson } sur { $all }
learn-all = Leçons
learn-next = Leçon suivante
learn-drill = S’exercer
learn-play-today = Jouer la grille du jour
learn-better-bet = Il y a un meilleur pari.
learn-well-done = Bravo !
learn-to-go =
    { $count ->
        [one] Encore une à trouver.
       *[other] Encore { $count } à trouver.
    }
learn-already-open = Cette case est déjà ouverte. Choisissez une case fermée.
learn-tap-a-number = Un chord se fait sur un chiffre ouvert, pas sur une case fermée.
learn-unproven-flag = Un chord se fie à vos drapeaux, et l’un de ceux qui touchent ce chiffre n’est pas prouvé. Choisissez-le pour le retirer.

tip-start-title = Par où commencer
tip-start-text = Sur la grille du jour, toujours par le centre : tout autre premier coup peut faire perdre. En classique, le premier coup est toujours sûr, et près du milieu il vous donne plus de bordure à exploiter.
tip-certain-title = Les cases sûres d’abord
tip-certain-text = Ouvrez tout ce que vous pouvez prouver avant de songer à deviner. Chaque nouveau chiffre peut résoudre la zone qui vous bloquait.
tip-stuck-title = Ça bloque ? Cherchez ailleurs
tip-stuck-text = Ne fixez pas un seul endroit. Faites le tour de la zone ouverte : la prochaine case sûre est souvent loin, et le passage difficile se résout tout seul par l’autre côté.
tip-diagonals-title = Comptez les diagonales
tip-diagonals-text = Un chiffre voit huit cases, les quatre coins compris. Oublier une diagonale est l’étourderie la plus courante : vérifiez-les avant de jouer.
tip-phone-title = Sur téléphone
tip-phone-text = Zoomez jusqu’à ce qu’une case soit aussi large que le bout de votre doigt. S’il se pose sur la mauvaise case, faites-le glisser ailleurs avant de le lever, et rien ne se passe. Utilisez le mode Marquer pour enchaîner les drapeaux.
tip-no-guess-title = Ce que veut dire « sans hasard »
tip-no-guess-text = Dès le départ, il y a toujours au moins une case dont on peut prouver qu’elle est sûre. Il faut parfois combiner plusieurs chiffres ou compter les mines restantes pour la trouver, mais elle existe.
tip-bbbv-title = Ce que veut dire 3BV
tip-bbbv-text = Le minimum de clics pour finir une grille sans chord : un par zone vide, et un par chiffre qu’aucune zone vide ne découvre. L’efficacité est le 3BV divisé par vos clics.
tip-history-title = Un peu d’histoire
tip-history-text = Les jeux de mines cachées remontent aux micro-ordinateurs du début des années 1980. Le Démineur de Robert Donner et Curt Johnson est sorti en 1990, et a conquis des millions de joueurs avec Windows 3.1 deux ans plus tard. En 2000, Richard Kaye a prouvé que vérifier si une position est possible est un problème NP-complet.

lesson-one-number-title = Un chiffre
lesson-one-number-idea = Si un chiffre touche autant de cases fermées qu’il l’indique, ce sont toutes des mines. Une fois ses mines trouvées, ses autres voisines sont sûres. Regardez d’abord le 1 du coin.
lesson-one-number-task = Choisissez les deux cases sûres.
lesson-one-number-why = Le 1 du coin touche une seule case fermée : c’est une mine. Elle complète les 1 de chaque côté, dont les autres voisines sont sûres.
lesson-one-number-nudge = Aucun chiffre ne touche cette case, donc rien ne prouve qu’elle est sûre.

lesson-two-numbers-title = Deux chiffres qui se recoupent
lesson-two-numbers-idea = Des chiffres voisins ont des cases communes. Le plus petit limite le nombre de mines qu’elles contiennent, et le plus grand doit trouver le reste ailleurs.
lesson-two-numbers-task = Choisissez les trois cases sûres.
lesson-two-numbers-why = Les cases communes contiennent au plus une mine : il faut donc au 4 ses trois cases à lui, plus une mine commune. Celle-ci complète le 1.
lesson-two-numbers-nudge = L’une des quatre cases communes est une mine, et aucun chiffre ne voit les colonnes extérieures. Regardez ce que seul le 1 touche.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-idea = Le long d’un bord rectiligne, 1-2-1 n’a qu’une solution. Chaque 1 permet une mine dans les deux cases qu’il partage avec le 2.
lesson-1-2-1-task = Choisissez les trois cases sûres.
lesson-1-2-1-why = Les mines sont face aux 1, et la case face au 2 est sûre. Chaque mine complète son 1, ce qui libère les cases des extrémités.
lesson-1-2-1-nudge = Aucun chiffre ne touche la dernière ligne, donc rien ne prouve qu’elle est sûre.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-idea = Ce sont deux 1-2 en miroir. Dans un 1-2, la case juste au-delà du 2 est une mine, et celle juste au-delà du 1 est sûre.
lesson-1-2-2-1-task = Choisissez les quatre cases sûres.
lesson-1-2-2-1-why = Les mines sont face aux deux 2. Elles complètent les 1 du schéma, dont les autres voisines sont sûres.
lesson-1-2-2-1-nudge = Aucun chiffre ne touche la dernière ligne, donc rien ne prouve qu’elle est sûre.

lesson-walls-title = Murs et coins
lesson-walls-idea = Contre un mur, un chiffre voit moins de cases, et moins encore dans un coin : il en dit donc plus. Deux 1 qui partent d’un mur libèrent toujours une case.
lesson-walls-task = Choisissez la seule case sûre.
lesson-walls-why = Le 1 contre le mur a sa mine dans les deux premières cases. Le 1 suivant les voit toutes les deux, donc sa troisième case est sûre.
lesson-walls-nudge = Le 1 contre le mur a une mine dans l’une de ses deux cases : quelle case le 1 suivant est-il seul à voir ?

lesson-mine-count-title = Le compte des mines
lesson-mine-count-idea = Vers la fin, le compteur vous renseigne aussi. Si les chiffres ont besoin de toutes les mines restantes, les cases qu’ils ne touchent pas sont sûres.
lesson-mine-count-task = Il reste deux mines. Choisissez les deux cases sûres.
lesson-mine-count-why = Les 1 de gauche ont besoin d’une mine et ceux de droite de l’autre : il n’en reste aucune pour le milieu.
lesson-mine-count-nudge = L’une des deux cases voisines de ces 1 est une mine. Comptez combien de mines les chiffres utilisent.

lesson-guessing-title = Où parier quand il le faut
lesson-guessing-idea = Si « Sans hasard » est désactivé, il arrive que rien ne soit sûr. Comparez les mines de chaque chiffre à ses cases fermées, puis les mines restantes aux cases restantes.
lesson-guessing-task = Six mines sont cachées. Choisissez une des cases les moins risquées.
lesson-guessing-why = Le 4 et le 1 utilisent cinq mines, donc les sept cases qu’aucun des deux ne touche s’en partagent une seule : 14 % chacune.
lesson-guessing-nudge = Près du 4, le risque est de 4 sur 8, et près du 1, de 1 sur 3. Que reste-t-il pour les autres cases ?

lesson-wrong-flag-title = Le drapeau qui empêche de finir
lesson-wrong-flag-idea = Il n’y a plus rien à ouvrir, mais la partie continue et le compteur est négatif. Un drapeau est posé sur une case sûre.
lesson-wrong-flag-task = Choisissez le drapeau mal placé.
lesson-wrong-flag-why = Une case vide ne touche aucune mine, donc un drapeau voisin est toujours mal placé. Retirez-le, ouvrez la case, et la partie est gagnée.
lesson-wrong-flag-nudge = Un 1 voisin n’a pas d’autre place pour sa mine. Cherchez un drapeau qui touche une case vide.

lesson-chording-title = Le chord (ouverture groupée)
lesson-chording-idea = En classique, choisissez un chiffre entouré d’autant de drapeaux qu’il l’indique : ses autres voisines s’ouvrent d’un coup. Le chord se fie à vos drapeaux : un seul mal placé fait sauter une mine.
lesson-chording-task = Choisissez un chiffre qui ouvre quelque chose.
lesson-chording-why = Ce chiffre a tous ses drapeaux, donc ses autres voisines fermées s’ouvrent. Sur une grande grille, un chord ouvre souvent plusieurs cases.
lesson-chording-nudge = Il ne se passerait rien. Un chord demande autant de drapeaux que le chiffre l’indique, et une case fermée à ouvrir.
