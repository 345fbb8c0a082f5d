### Model-written. Mousehunt: the terminal's prompts and menus. What is typed stays English.

mousehunt-credit = Inspirado en MouseHunt, de HitGrab.
mousehunt-tips = Con Esc y luego Enter sales del entrenamiento; con «back», del mostrador, y con «stop hunt», de la caza. En el menú principal, «log» abre tu álbum de ratones.
mousehunt-welcome-back = ¡Dichosos los ojos, { $name }!

## Training

mousehunt-ask-to-train = Pulsa Enter para entrenar o escribe «skip» para empezar a jugar:
mousehunt-ask-to-travel = Pulsa Enter para ir a la Pradera...
mousehunt-ask-to-view-traps = Pulsa Enter para ver las trampas que trae Larry...
mousehunt-ask-trap = Elige una trampa con «left» (izquierda) o «right» (derecha):
mousehunt-ask-to-train-again = Pulsa Enter para seguir entrenando o escribe «no» para terminar:

## The main menu and the hunt

mousehunt-main-menu =
    { mousehunt-what-now }
    1. Salir del juego
    2. Ir de caza
    3. La Quesería
    4. Cambiar de queso
mousehunt-not-in-main-menu = No te entendí. Escribe 1, 2, 3, 4 o «log».
mousehunt-ask-horn = Escribe «yes» para tocar el cuerno:
mousehunt-purse = Mi oro: { $gold }. Mis puntos: { $points }
mousehunt-arm-first = Queso en el morral no caza ratones. Escribe «stop hunt» y luego 4 para ponerlo en la trampa.

## The shop

mousehunt-price-line = { $cheese } - { mousehunt-gold }
mousehunt-shop-choices =
    { mousehunt-shop-offer }
    1. Comprar queso
    2. Ver el inventario
    3. Salir de la tienda
mousehunt-not-in-shop-menu = No te entendí. Escribe 1, 2 o 3.
mousehunt-ask-order = Haz tu pedido [queso cantidad]:
mousehunt-inventory =
    Oro - { $gold }
    { $cheeses }
    Trampa - { $trap }

## Changing the cheese on the trap

mousehunt-ask-cheese = Escribe con qué queso quieres cebar la trampa:
mousehunt-not-yes-or-no = No te entendí. Escribe «yes», «no» o «back».
