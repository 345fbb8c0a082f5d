### Model-written. The notes on each message are in the English file.

## Endings

case-won-title = 🏆 Você capturou { $quarry }!
case-won =
    { $villain ->
        [carmen] A perseguição termina em { $place }. Ela tira o chapéu para você e estende os pulsos.
       *[other] A perseguição termina em { $place }. { $quarry } faz uma reverência e se entrega sem alarde.
    }
case-won-unmasked = O seu mandado estava certo: <b>{ $name }</b> era { $quarry } o tempo todo.
case-lost-title = 💨 { $quarry } escapou
case-lost-catches =
    { $villain ->
        [carmen] Ela não está em { $place }, e essa era a sua última tentativa. Quando você acaba de preencher a papelada, ela já vai longe. Caso perdido.
       *[other] { $quarry } não está em { $place }, e essa era a sua última tentativa. Quando você acaba de preencher a papelada, o rastro já esfriou. Caso perdido.
    }
case-lost-time = Essa foi a sua última jogada, e o prazo acabou. Caso perdido.
case-lost-warrant = O lugar estava certo, mas o seu mandado é contra <b>{ $name }</b>, que é inocente. Enquanto você pede desculpas, { $quarry } sai de fininho. Caso perdido.
case-gave-up-title = 🏳️ Você desistiu do caso
case-gave-up = Você devolve a pasta. Em algum lugar, { $quarry } brinda à sua saúde.
case-button-reopen = Mudei de ideia

case-solved = Resolvido em <b>{ $moves }</b>.
case-solved-far-over = Resolvido em <b>{ $moves }</b>. Sem nenhum passo em falso, dá para fazer em { $par }.
case-solved-over = Resolvido em <b>{ $moves }</b>, { $count } acima do par.
case-solved-par = Resolvido em <b>{ $moves }</b>: par cravado. Impecável.
case-solved-under = Resolvido em <b>{ $moves }</b>, { $count } abaixo do par. Como você sabia?
case-par = Par
case-par-unproven = { $par } (pode haver caminho mais curto)

## A result to share

case-card-caught = Captura em { $moves }
case-card-lost = Derrota após { $moves }
case-card-gave-up = Desistência após { $moves }
case-card-par = { $result } (par { $par })

## Refusals

case-refusal-unknown = Daqui, esse nome não leva a nada. `/look` mostra o que está ao seu alcance, e `/notebook`, o que já contaram a você.
case-refusal-ambiguous = Você quis dizer { $names }?
case-refusal-others = outro nome (há mais { $count })
case-refusal-elsewhere = Procure por { $name } em { $place }. Você está em { $here }.
case-refusal-not-here = Nem sinal de { $name } em { $here }.
case-refusal-is-person = “{ $name }” é uma pessoa. Tente `/talk`.
case-refusal-is-clue = “{ $name }” é uma pista. Tente `/investigate`.
case-refusal-already-here = Você já está em { $here }.
case-refusal-no-route = Não há rota aberta de { $here } para { $place }.
case-refusal-searched =
    { $villain ->
        [carmen] Você já procurou em { $here }, e ela não está aqui.
       *[other] Você já procurou em { $here }, e { $quarry } não está aqui.
    }
case-refusal-no-riddle = Não há nenhuma charada à espera de resposta em { $here }.
case-refusal-blank-answer = Isso não é resposta, então não custou jogada. `/answer`, sem mais nada, repete a charada.
case-refusal-no-suspects = Este caso não tem lista de suspeitas, então você não precisa de mandado.
case-refusal-unknown-suspect = Não há ninguém com esse nome sob suspeita. `/warrant`, sem mais nada, mostra a lista.
case-refusal-same-warrant = O seu mandado já é contra { $name }.
case-refusal-no-warrant = Sem mandado não há captura. Antes, aponte alguém com `/warrant`.
case-refusal-not-on-last-leg = Ainda faltam provas. Você poderá comprar o nome dela na última etapa.
case-refusal-not-a-mystery = Isso só existe nos mistérios gerados.
case-refusal-not-stranded = Não há viagem para desfazer.
case-refusal-stranded = Dica nenhuma tira você de um beco sem saída. Em vez disso, volte atrás, por { $moves }.
case-refusal-hopeless = Daqui, nada do que você sabe leva até { $quarry }. Chute um nome, ou desista com `/quit`.
case-refusal-no-hint = Este caso está enrolado demais para uma dica segura daqui. Nada foi cobrado.
case-refusal-given-up = Houve desistência neste caso. Enquanto outro não for aberto, `/look` deixa você mudar de ideia.
case-refusal-over = Este caso está encerrado. Abra ou retome outro com `/start`.
