### Model-written. The notes on each message are in the English file.

mousehunt-credit = Inspirado em MouseHunt, da HitGrab.
mousehunt-tips = Esc e depois Enter sai do treino, “back” sai do balcão da loja e “stop hunt” sai da caçada. No menu principal, “log” abre o seu álbum de ratos.
mousehunt-welcome-back = Que bom ver ocê de volta, { $name }!

## Training

mousehunt-ask-to-train = Aperte Enter para treinar, ou digite “skip” para ir direto ao jogo:
mousehunt-ask-to-travel = Aperte Enter para ir à Campina...
mousehunt-ask-to-view-traps = Aperte Enter para ver as ratoeiras que Larry trouxe...
mousehunt-ask-trap = Escolha uma ratoeira digitando “left” (esquerda) ou “right” (direita):
mousehunt-ask-to-train-again = Aperte Enter para treinar mais, ou digite “no” para parar:

## The main menu and the hunt

mousehunt-main-menu =
    { mousehunt-what-now }
    1. Sair do jogo
    2. Ir à caça
    3. Queijaria
    4. Trocar o queijo
mousehunt-not-in-main-menu = Não entendi. Digite 1, 2, 3, 4 ou “log”.
mousehunt-ask-horn = Digite “yes” para tocar o berrante:
mousehunt-purse = Meu ouro: { $gold }, meus pontos: { $points }
mousehunt-arm-first = Queijo no embornal não pega rato. Digite “stop hunt” e depois 4, para pôr o queijo na ratoeira.

## The shop

mousehunt-price-line = { $cheese } - { mousehunt-gold }
mousehunt-shop-choices =
    { mousehunt-shop-offer }
    1. Comprar queijo
    2. Ver o inventário
    3. Sair da loja
mousehunt-not-in-shop-menu = Não entendi. Digite 1, 2 ou 3.
mousehunt-ask-order = Faça o pedido [queijo quantidade]:
mousehunt-inventory =
    Ouro - { $gold }
    { $cheeses }
    Ratoeira - { $trap }

## Changing the cheese on the trap

mousehunt-ask-cheese = Digite o nome do queijo para armar a ratoeira:
mousehunt-not-yes-or-no = Não entendi. Digite “yes”, “no” ou “back”.
