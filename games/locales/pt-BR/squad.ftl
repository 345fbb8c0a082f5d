### Model-written. The notes on each message are in the English file.

squad-option-private-witnesses = Cada testemunha só fala com quem perguntou, e a equipe precisa trocar figurinhas

squad-footer =
    { $size ->
        [1] Equipe de { $size } detetive · { $title }
       *[other] Equipe de { $size } detetives · { $title }
    }
squad-join = Entrar
squad-leave = Sair
squad-formed = 👥 <b>{ $name }</b> formou uma equipe. Entre, e os seus comandos neste canal passam a valer para o caso da equipe.
squad-joined = 👥 <b>{ $name }</b> entrou na equipe.
squad-moved = 👥 <b>{ $name }</b> fez esta jogada.
squad-reopened = 👥 <b>{ $name }</b> reabriu o caso.
squad-bought-hint = 👥 <b>{ $name }</b>, quem paga esta dica é a equipe. Só você pode vê-la, então passe adiante.
squad-left = Você saiu da equipe. Os seus comandos aqui voltam a valer para o seu próprio caso.
squad-stepped-out = <i>Você se afastou da equipe deste canal. Volte com `/squad`.</i>
squad-not-a-member = Você não está na equipe deste canal.
squad-join-first = Primeiro entre na equipe, pelo botão Entrar ou com `/squad`.
squad-closed = O caso da equipe está encerrado. `/squad` abre outro, e `/start` leva você de volta ao seu.
squad-replaced = Essa equipe se desfez. Use `/squad` para entrar na equipe atual do canal, ou formar uma.
squad-still-at-work =
    A equipe deste canal ainda está no caso. Para entrar, use `/squad` sem mais nada. { $minutes ->
        [1] Depois de um minuto parada, ela pode ser substituída: { $when }.
       *[other] Depois de { $minutes } minutos parada, ela pode ser substituída: { $when }.
    }
squad-on-a-draft = Rascunhos são só para quem gerencia o servidor. Publique-o com `/case add` antes de jogar em equipe.
squad-soon = em breve

## What a scene says of the squad

squad-roster-name = Equipe
squad-member-away = { $name } (ausente)
squad-member-unnamed = alguém da equipe
squad-more-members = mais { $count }
squad-discoveries-name = Últimas descobertas
squad-found = { $heading }: { $words }
squad-fact = { $fact } <i>({ $topic })</i>
squad-found-person = 💬 <b>{ $lead }</b>, para { $name }
squad-found-clue = 🔎 <b>{ $lead }</b>, na lupa de { $name }
squad-found-in-private = 🤫 Só { $name } ouviu o que há para saber de <b>{ $lead }</b>. Pergunte a { $name }.
squad-private-name = Testemunhas privadas
squad-private = Cada testemunha só fala com quem perguntar primeiro, e o depoimento vai só para o caderno dessa pessoa. Dividam as testemunhas e troquem figurinhas aqui antes de votar.
squad-told-in-private = 🤫 <i>Só você está vendo isto. O resto da equipe só vai saber o que você contar.</i>
squad-won = A vitória entra no `/profile` de cada integrante.

## Votes

squad-wants-to-travel = 👥 <b>{ $name }</b> quer ir para { $place }.
squad-wants-a-warrant = 👥 <b>{ $name }</b> quer um mandado contra { $suspect }.
squad-wants-to-rewind = 👥 <b>{ $name }</b> quer desfazer a última viagem.
squad-wants-to-catch = 👥 <b>{ $name }</b> quer capturar { $quarry } aqui.
squad-wants-to-quit = 👥 <b>{ $name }</b> quer desistir do caso.
squad-wants-to-concede = 👥 <b>{ $name }</b> quer ver o relatório, o que encerra o caso de vez.
squad-wants-to-wait = 👥 <b>{ $name }</b> acha que ainda não.
squad-ask-travel = 🤝 Ir para { $place }?
squad-ask-warrant = 🤝 Mandado contra { $suspect }?
squad-ask-rewind = 🤝 Voltar atrás?
squad-ask-catch = 🤝 Capturar { $quarry } aqui?
squad-ask-quit = 🤝 Desistir do caso?
squad-ask-concede = 🤝 Ver o relatório?
squad-ask-several = 🤝 Cada cabeça, uma sentença
squad-vote-travel = Ir para { $place }
squad-vote-warrant = Mandado contra { $suspect }
squad-vote-rewind = Topo voltar atrás
squad-vote-catch = Topo capturar
squad-vote-quit = Topo desistir
squad-vote-concede = Topo ver o relatório
squad-not-yet = Ainda não
squad-vote = Votar
squad-ballot-name = Aguardando votos
squad-side = <b>{ $choice }</b>: { $names }
squad-side-ruled-out = <b>{ $choice }</b> (⚠️ opção já descartada): { $names }
squad-side-going-back = <b>{ $choice }</b> (a equipe já esteve lá): { $names }
squad-terms =
    { $needed ->
        [1] O resto da equipe está ausente, então basta apertar mais uma vez.
        [2] Falta mais alguém concordar. Vote aqui, ou escolha outra jogada na cena. Dá para mudar o voto.
       *[other] É preciso que { $needed } dos { $active } membros ativos concordem. Vote aqui, ou escolha outra jogada na cena. Dá para mudar o voto.
    }
squad-terms-wait = Se <b>{ $choice }</b> ainda estiver na frente no fim do prazo, basta apertar de novo para aprovar. Prazo: { $when }.
squad-carried =
    { $votes ->
        [1] 👥 Aprovado com { $votes } voto. <b>{ $name }</b> bateu o martelo.
       *[other] 👥 Aprovado com { $votes } votos. <b>{ $name }</b> bateu o martelo.
    }
squad-stays = A votação foi cancelada, e a equipe fica como estava.
squad-vote-over = Essa votação já acabou. `/look` mostra em que pé a equipe está.

## In /profile

squad-profile-name = Vitórias em equipe: { $count }
squad-profile-win =
    { $moves ->
        [1] { $title }: { $moves } jogada
       *[other] { $title }: { $moves } jogadas
    }
squad-profile-upload = Caso de um servidor
