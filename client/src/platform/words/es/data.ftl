data-title = Tus datos
data-intro = Tu historial, estadísticas, ajustes y partidas guardadas solo están en este navegador. Con una copia de seguridad puedes llevarlos a otro.
back-up = Crear copia
restore = Restaurar
restore-checking = Comprobando el archivo…
restore-writing = Restaurando…
restore-title = ¿Combinar esta copia?
restore-replace-title = ¿Reemplazarlo todo?
restore-merges = Tus partidas de aquí se quedan, igual que los ajustes de este dispositivo.
restore-replaces = Esto borra las partidas, los ajustes y el entrenamiento de este dispositivo. No se puede deshacer.
restore-adds = Se añaden
restore-afterwards = Después
restore-row-games = Partidas jugadas
restore-row-saved = Partidas en curso
restore-row-lessons = Lecciones hechas
restore-row-mistakes = Mis errores
restore-merge = Combinar
restore-merge-instead = Mejor combinar
restore-replace-instead = Mejor reemplazarlo todo
restore-here = Actual
restore-confirm = Reemplazar
restore-done = Copia restaurada.
restore-failed = No se puede restaurar este archivo
nothing-changed = No se cambió nada.
backup-too-large = Este archivo supera los { $megabytes } MB: es demasiado grande para ser una copia de seguridad.
backup-cut-short = Esta copia está incompleta o dañada. Prueba con otra.
backup-not-one = No es una copia de seguridad de Fair Mines. Elige un archivo hecho con «Crear copia».
backup-newer = Esta copia es de una versión más nueva de Fair Mines. Recarga la página y vuelve a intentarlo.
backup-unknown-record = Esta copia contiene un registro desconocido: «{ $place }».
backup-bad-record = Esta copia está dañada en { $place }.
backup-impossible-mines = Esta copia no puede ser correcta: en { $place }, las minas no encajan en el tablero.
backup-impossible-cell = Esta copia no puede ser correcta: en { $place }, una casilla queda fuera del tablero.
backup-impossible-grid = Esta copia no puede ser correcta: en { $place }, las casillas abiertas no coinciden con el tablero.
backup-impossible-totals = Esta copia no puede ser correcta: en { $place }, hay más victorias de las que permiten las partidas.
backup-cannot-read = El navegador no pudo leer este archivo. Guárdalo en este dispositivo y vuelve a intentarlo.
backup-cannot-write = El almacenamiento está bloqueado o no tiene espacio para esta copia.
set-aside =
    { $count ->
        [one] Se apartó { $count } registro dañado.
       *[other] Se apartaron { $count } registros dañados.
    }
set-aside-save = Guardar aparte
set-aside-discard = Descartar
backup-without-history = La copia se guardó, pero no se pudo leer todo el historial.

backup-reminder = Este navegador puede borrar tus partidas si le falta espacio o si pasas un tiempo sin entrar. Una copia de seguridad las protege.
backup-not-now = Ahora no
home-screen-before = En la pantalla de inicio, Fair Mines empieza con su propio almacenamiento, vacío. Crea antes una copia aquí y restáurala allí.
home-screen-after = Esta app tiene su propio almacenamiento. Para traer las partidas del navegador, crea una copia allí y restáurala aquí.
