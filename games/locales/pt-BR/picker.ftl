### Model-written. The notes on each message are in the English file.

notice-welcome = <b>Boas-vindas, detetive!</b> Este é o tutorial, um caso de cinco minutos para pegar o jeito. Há outros em `/start`.
notice-now-private = <i>Este caso agora é privado.</i>
notice-now-public = <i>Este caso agora é público.</i>

picker-title = 📁 Escolha um caso
picker-introduction = Carmen não tem parado quieta. Pegue um caso escrito, ou um mistério que ninguém nunca jogou.
picker-menu = Abrir um caso…
picker-upload = Caso deste servidor
picker-draft = Rascunho, que só quem gerencia o servidor pode abrir
picker-mystery = Mistério { $difficulty }
picker-mystery-easy = Um rastro curto por cidades de verdade, com pistas claras
picker-mystery-normal = Uma perseguição nova a cada vez: descubra para onde ela voou
picker-mystery-hard = Um rastro longo, com cidades parecidas para despistar
picker-progress =
    { $moves ->
        [0] Você acabou de abrir <b>{ $title }</b>.
        [1] Você já fez { $moves } jogada no caso <b>{ $title }</b>.
       *[other] Você já fez { $moves } jogadas no caso <b>{ $title }</b>.
    }
picker-resume = Retomar
picker-another = Outro caso

replace-question = Substituir o caso em andamento?
replace-warning = Se abrir outro, você desiste deste de vez.
replace-yes = Substituir
replace-no = Continuar jogando

