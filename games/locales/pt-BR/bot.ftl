### Model-written. The notes on each message are in the English file.

notice-stale = <i>O jogo já tinha avançado. Veja como ele está agora.</i>

refusal-not-in-a-server = Isso funciona em servidores, não em mensagens diretas.
refusal-needs-the-bot = Para isso o bot precisa ser membro deste servidor, e ele só está aqui de carona com alguém. Quem tem a permissão Gerenciar servidor pode adicioná-lo pelo perfil dele. Os seus casos, o caso do dia e as corridas funcionam mesmo assim.
refusal-not-a-manager = Isso exige a permissão Gerenciar servidor.
refusal-unknown-command = Esta versão do bot não tem esse comando.
refusal-unknown-control = Esse controle não funciona mais. `/help` mostra como voltar ao seu jogo.
refusal-not-your-game = Esse jogo é de outra pessoa. Abra o seu com `/{ $command }`.
refusal-no-game = Esse jogo não está mais salvo. `/help` mostra como começar outro.
refusal-flooding = Vá com calma: essa não valeu. Tente de novo daqui a pouco.

failure-busy = O bot está ocupado agora, então essa não valeu. Tente de novo daqui a pouco.
failure-store = Os jogos salvos estão inacessíveis agora, então talvez essa não tenha valido. O seu progresso anterior está a salvo. Abra o jogo daqui a pouco para ver como ficou.
failure-internal = Algo deu errado do nosso lado. O seu progresso anterior está a salvo. Abra o jogo daqui a pouco para ver como ficou.
failure-damaged = Desculpe: esse jogo salvo está corrompido e foi separado para quem hospeda o bot examinar. Os seus outros jogos e recordes estão intactos, e você pode começar de novo.
failure-still-working = Isso está demorando mais que o normal, e o bot continua trabalhando. Volte daqui a um minuto para ver no que deu.
failure-map = Não foi possível desenhar o mapa agora.
failure-public-excuse = Isso não saiu como planejado.

## A reply that is longer than one message

page-previous = Página anterior
page-next = Próxima página
page-number = Página { $page } de { $pages }
page-number-and-footer = Página { $page } de { $pages } · { $footer }

link-button = Leia mais em { $site }
link-grant-permissions = Deixar o bot postar

## /forget-me

forget-question = Apagar tudo sobre você?
forget-what-is-stored = Com o seu ID do Discord, o bot guarda os seus jogos salvos, resultados, patente e sequência, as suas participações em equipes, corridas, torneios e temporadas passadas, o seu lembrete, o seu idioma, o seu nome de exibição em cada servidor onde você jogou e o último dia em que jogou lá. `/my-data` entrega tudo isso em um arquivo.
forget-warning = Ao apagar, você sai de todos os rankings. Não dá para desfazer.
forget-yes = Apagar tudo
forget-no = Manter
forget-cancelled = Nada foi apagado.
forget-done-title = Você? Nunca vimos
forget-done = Tudo o que estava guardado sobre você foi apagado. Nem Carmen sabe sumir tão bem.
