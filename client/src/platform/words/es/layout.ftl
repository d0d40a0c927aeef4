cell-size = Tamaño de las casillas
fit-screen = Ajustar a mi pantalla
fit-screen-about = Elige el mayor tablero que puedes jugar aquí sin desplazarlo, con la densidad de minas de ese nivel.
sitting = Esta sesión
sitting-won = Ganadas: { $won } de { $played }
sitting-mean = Media de las últimas cinco victorias
switch-hideClock-name = Ocultar el reloj
switch-hideClock-about = En el modo clásico, el tiempo solo se ve en pausa y al final
