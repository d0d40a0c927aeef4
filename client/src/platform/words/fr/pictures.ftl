picture-title = Une impasse dans un autre jeu ?
picture-about = Choisissez une capture d’écran pour savoir s’il y a un coup sûr.
picture-privacy = L’image est envoyée à ce serveur pour être lue, et n’y est pas conservée.
picture-paste = Vous pouvez aussi coller ou déposer une image sur n’importe quelle page.
picture-choose = Choisir une capture
picture-another = Choisir une autre image
picture-type-it = Saisir la grille à la main
picture-yours = Votre image
picture-too-large = Cette image dépasse { $megabytes } Mo. Faites une capture de la grille, puis choisissez-la.
picture-unreadable = Ce navigateur ne peut pas afficher ce fichier. Il est peut-être endommagé, ou d’un format rare. PNG, JPEG et WebP conviennent.
picture-wait-reading = Lecture de votre image…
picture-wait-slow = C’est plus long que d’habitude. Le serveur n’a pas encore répondu…
picture-wait-outage = Le serveur est occupé ou injoignable. Nouvel essai…
picture-sure = Les petites étiquettes montrent ce qui a été lu. Si l’une est fausse, touchez sa case.
picture-unsure = Vérifiez que le cadre contient toute la grille. Seules les cases vides n’ont pas d’étiquette. Touchez celles qui sont fausses.
picture-doubtful =
    { $count ->
        [one] La case marquée en jaune était difficile à lire.
       *[other] Les { $count } cases marquées en jaune étaient difficiles à lire.
    }
picture-check = Vérifier
picture-which = Qu’y a-t-il ligne { $row }, colonne { $column } ? Glissez pour ajouter des cases.
picture-which-several =
    { $count ->
        [one] Qu’y a-t-il dans cette case ?
       *[other] Qu’y a-t-il dans ces { $count } cases ?
    }
picture-symbols = Ce que montre la case
picture-leave = Ne rien changer
picture-lookalikes =
    { $count ->
        [one] La case marquée en rose a le même aspect.
       *[other] Les { $count } cases marquées en rose ont le même aspect.
    }
picture-mend-all = Changer aussi
picture-clash = Les cases en rouge sont impossibles. Cherchez une étiquette fausse, un bord où la grille continue, ou un cadre trop grand.
picture-total-clash = Ce nombre de mines ne convient pas à la grille. Corrigez-le, ou laissez-le vide.
picture-is-cut = Un bord déchiré indique que la grille continue. Touchez un bord pour le changer.
picture-total = Mines dans toute la grille
picture-counter = Qu’indique votre compteur ?
picture-total-check = À changer si votre total est différent.
picture-total-optional = Vous pouvez laisser vide.
picture-total-sum = Avec les drapeaux ({ $flags }), le total est { $total }.
picture-total-impossible = Ce nombre est impossible ici.
picture-confirm = C’est correct
mark-doubtful = Difficile à lire
mark-alike = Même aspect
frame-title = Ajuster le cadre
frame-help = Faites glisser les bords pour n’encadrer que les cases, avec les lignes entre elles.
picture-no-board = Aucune grille trouvée. S’il y en a une, glissez d’un coin à l’autre de ses cases et indiquez ses colonnes.
picture-bad-frame = Aucune case n’a pu être lue dans ce cadre. Vérifiez ses bords et le nombre de colonnes et de lignes.
frame-edge =
    { $side ->
        [left] Bord gauche du cadre
        [top] Bord supérieur du cadre
        [right] Bord droit du cadre
       *[bottom] Bord inférieur du cadre
    }
frame-columns = Colonnes
frame-rows = Lignes
frame-fewer = Une de moins
frame-more = Une de plus
frame-read = Lire ces cases
