### Model-written. Where in the Code: the names and passages that Discord and the terminal share.

hackers-title = En algún lugar del código
hackers-board-rule = Victorias con menos pasos y acciones en total.

## Names

hackers-room =
    { $room ->
        [1] Sala Turing
        [2] Sala Ellis
        [3] Sala Johnson
        [4] Sala Hopper
       *[5] Sala Moore
    }
hackers-room-title = { hackers-room } ({ $room } de 5)
hackers-shop = Best Buy
hackers-overflow = StackOverflow
hackers-money = Ð{ $amount }
hackers-direction =
    { $direction ->
        [left] a la izquierda
        [up] hacia arriba
        [down] hacia abajo
       *[right] a la derecha
    }
hackers-hand =
    { $hand ->
        [rock] Piedra
        [paper] Papel
       *[scissors] Tijera
    }
hackers-item =
    { $item ->
        [cpu] CPU
        [gpu] GPU
        [psu] Fuente de alimentación
        [case] Carcasa
        [card] Tarjeta de red
        [keyboard] Teclado y ratón
        [computer] PC de repuesto
        [antivirus] USB antivirus
       *[vpn] VPN
    }

## Counts

hackers-count-items =
    { $item ->
        [cpu] { $count } CPU
        [gpu] { $count } GPU
        [psu]
            { $count ->
                [one] { $count } fuente de alimentación
               *[other] { $count } fuentes de alimentación
            }
        [case]
            { $count ->
                [one] { $count } carcasa
               *[other] { $count } carcasas
            }
        [card]
            { $count ->
                [one] { $count } tarjeta de red
               *[other] { $count } tarjetas de red
            }
        [keyboard]
            { $count ->
                [one] { $count } teclado
               *[other] { $count } teclados
            }
        [computer] { $count } PC de repuesto
        [antivirus] { $count } USB antivirus
       *[vpn] { $count } VPN
    }
hackers-count-vpns = { $vpns } VPN
hackers-count-parts =
    { $parts ->
        [one] { $parts } pieza
       *[other] { $parts } piezas
    }
hackers-count-steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
hackers-count-actions =
    { $actions ->
        [one] { $actions } acción
       *[other] { $actions } acciones
    }
hackers-count-viruses = { $viruses } virus

## The start

hackers-mission = carmensandiego101 está vaciando los servidores, y { $hackers } de sus hackers se esconden en cinco salas. Encuéntralos y véncelos antes de que ella tenga todos los archivos, tu computadora muera o la tires tú por la ventana.
hackers-ask-name = ¿Cómo te llamas?
hackers-shop-introduction =
    Hola, { $name }. Tienes { $dogecoin } Dogecoin (Ð), 1 computadora y { hackers-count-vpns }. Te conviene llevar:
    <b>Internet y VPN</b>, ante todo, porque multiplican tu dado en cada combate.
    <b>Piezas</b>, al menos una de cada. Cualquiera repara { $repair } de mantenimiento, una GPU mina Ð{ $mined } por paso y un PC de repuesto toma el relevo si tu computadora muere.
    <b>Antivirus</b>, porque un solo USB elimina todos los virus.
    Hay un Best Buy en cada sala, pero ojo con los precios más adentro.

## The rules

hackers-rules-title = Cómo se juega
hackers-rules-win-by-signal = <b>Ganas</b> si vences a los hackers escondidos en las cinco salas. El medidor de señal cuenta los pasos hasta el más cercano.
hackers-rules-win-by-search = <b>Ganas</b> si vences a los hackers escondidos en las cinco salas. Recorre cada una hasta que pises a alguno.
hackers-rules-lose = <b>Pierdes</b> si el mantenimiento llega a 0, o si la frustración o Carmen llegan a 100.
hackers-rules-action = <b>Cada acción</b> suma { $frustration } de frustración y resta { $damage } de mantenimiento por virus. Un trayecto es una sola acción, tenga los pasos que tenga. Ir de compras y mirar no cuentan.
hackers-rules-step = <b>Cada paso</b> mina Dogecoin y tiene un { $percent }% de probabilidad de costarte una pieza, o { $damage } de mantenimiento si no llevas ninguna. Lleva piezas baratas.
hackers-rules-fight = <b>Un combate</b> enfrenta tu dado × nivel de internet × VPN con su dado × número de sala. Si ganas, cobras Ð{ $bounty }. Si pierdes, te cuesta { $damage } de mantenimiento y Carmen avanza { $progress }.
hackers-rules-misfortune = <b>La mala suerte</b> llega tras el { $percent }% de los trayectos, combates, retos y NPC. Puede dejarte el mantenimiento en { $maintenance }, así que un PC de repuesto es dinero bien gastado.

## In a room

hackers-signal-here = { $bars } hay un hacker aquí mismo
hackers-signal-away = { $bars } hacker más cercano: a { hackers-count-steps }
hackers-progress =
    { $left ->
        [0] { $beaten } de { $dealt } hackers vencidos, sala despejada
        [one] { $beaten } de { $dealt } hackers vencidos, queda { $left } en esta sala
       *[other] { $beaten } de { $dealt } hackers vencidos, quedan { $left } en esta sala
    }
hackers-warning-infection = La infección acabará con esta computadora en tu próxima acción, salvo que sea usar el antivirus.
hackers-warning-stumble = No te quedan piezas, y un tropiezo más acabará con esta computadora.
hackers-warning-rage = Estás a un disgusto de estrellar el teclado. StackOverflow puede ayudarte.
hackers-warning-virus = Un virus impide reparar y hace daño con cada acción. En Best Buy venden antivirus.
hackers-warning-fragile = Puede que esta computadora no aguante otro combate.
hackers-warning-odds = Aquí llevas las de perder en un combate. Mejora tus opciones con un internet más rápido y más VPN.
hackers-prices =
    { $percent ->
        [0] Todo está a precio de catálogo, por ahora.
       *[other] Aquí todo cuesta un { $percent }% más. El vendedor culpa a la cadena de suministro.
    }

## Hackers, NPCs and puzzles

hackers-ran-into = ¡Acabas de toparte con <b>{ $hacker }</b>! ¿Crees que estás a su altura?
hackers-taunt =
    { $variant ->
        [0] Adiviné tu contraseña. Y también la próxima.
        [1] Bonito firewall. ¿Venía con los cereales?
        [2] Leí tu historial de commits. Todos dicen «ahora sí».
        [3] Un momento, que estoy escribiendo en dos teclados.
        [4] Tu modo claro me está quemando la retina desde aquí.
        [5] Te metí un punto y coma en el código. Uno griego.
       *[6] Carmen te manda saludos. Desde tu cuenta.
    }
hackers-fight-odds = <b>Tu probabilidad: { $percent }%</b> ({ $wins } de { $throws }). Tu dado × internet { $internet } × { hackers-count-vpns } debe superar su dado × sala { $room }.
hackers-npc =
    { $variant ->
        [0] Te hace señas una administradora de sistemas que no ve el sol desde el último año bisiesto.
        [1] Te hace señas un becario que lleva desde el martes intentando salir de Vim.
        [2] Te hace señas una consultora que ya te está facturando el gesto.
        [3] Te hace señas un tester que choca una y otra vez contra el mismo rack, para asegurarse.
        [4] Te hace señas un veterano con una caja de tarjetas perforadas.
        [5] Te hace señas una jefa de proyecto que solo quiere robarte cinco minutitos.
       *[6] Te hace señas alguien con un disfraz de patito de goma.
    } Resuelve su reto y gana una pieza, o prueba suerte: puede ayudarte, ignorarte o robarte.
hackers-npc-puzzle = Resolver su reto
hackers-npc-chance = Probar suerte
hackers-overflow-terms = Resuelve un reto o gánale a un moderador a piedra, papel o tijera, y tu frustración baja { $relief }. Cada intento es una acción (+{ $frustration }). Un reto puede traer mala suerte; el duelo con el moderador, nunca.
hackers-overflow-puzzle = Resolver un reto
hackers-puzzle-bug = Encuentra el error
hackers-puzzle-choice = Elige la respuesta

## Controls

hackers-back = Volver
hackers-quit = Abandonar
hackers-status = Estado

## The status page

hackers-status-title = Estado: { hackers-room-title }
hackers-status-maintenance = Mantenimiento
hackers-status-frustration = Frustración
hackers-status-carmen = Avance de Carmen
hackers-status-viruses = Virus
hackers-status-antivirus = USB antivirus
hackers-status-vpns = VPN
hackers-status-internet = Nivel de internet
hackers-status-dogecoin = Dogecoin
hackers-status-defeated = Hackers vencidos
hackers-status-defeated-figure = { $beaten } de { $dealt }
hackers-status-parts = Piezas
hackers-inventory-line = { hackers-item }: { $count }
hackers-effort = { hackers-count-steps } y { hackers-count-actions }

## Endings

hackers-won-title = ¡Ganaste!
hackers-won = El último hacker se desconecta y los archivos están a salvo. Carmen solo deja un sombrero rojo y un mensaje de commit en términos muy enérgicos.
hackers-gave-up-title = Fin de la partida: abandonaste
hackers-gave-up = Esta vez no pudo ser. Carmen te manda una tarjeta de agradecimiento.
hackers-files-stolen-title = Fin de la partida: Carmen tiene los archivos
hackers-files-stolen = Su avance llegó a 100. Se llevó todos los archivos secretos, y las copias de las copias de seguridad.
hackers-computer-died-title = Fin de la partida: tu computadora murió
hackers-computer-died = El mantenimiento llegó a 0 y no tenías repuesto. Ya no podrás decir «en mi máquina funciona».
hackers-rage-quit-title = Fin de la partida: la frustración llegó a 100
hackers-rage-quit = ¡OH, NO! ¡Estrellaste el teclado y te fuiste! Parece que los hackers de Carmen pudieron contigo.
hackers-ending-player = Nombre
hackers-ending-effort = { hackers-effort }: { count-moves } en total

## One line for a profile or a list of results

hackers-summary-unnamed = Todavía está eligiendo nombre.
hackers-summary =
    { $standing ->
        [won] { $name } ganó: { hackers-summary-figures }.
        [quit] { $name } abandonó en la { hackers-room }: { hackers-summary-figures }.
        [files-stolen] { $name } perdió los archivos ante Carmen en la { hackers-room }: { hackers-summary-figures }.
        [computer-died] { $name } se quedó sin computadora en la { hackers-room }: { hackers-summary-figures }.
        [rage-quit] { $name } estrelló el teclado en la { hackers-room }: { hackers-summary-figures }.
       *[playing] { $name } está en la { hackers-room }: { hackers-summary-figures }.
    }
hackers-summary-figures = { $beaten } de { $dealt } hackers vencidos, { $dogecoin } Dogecoin, { hackers-effort }
