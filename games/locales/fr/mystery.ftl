### Model-written. The facts of one group must all fit the frames of their topic in story/.

difficulty-easy = facile
difficulty-normal = normal
difficulty-hard = difficile

length-standard = standard
length-long = longue
length-epic = épique
length-finale = la finale

mystery-sights = On y vient pour { $sights }.
mystery-note = { $object } « { $hint } { $sign_off } »

topic-trail = sa piste
topic-money = monnaie
topic-language = langue
topic-landmark = sites à voir
topic-dish = cuisine
topic-pastime = loisirs
topic-water = mers, lacs et cours d’eau
topic-flag = drapeau
topic-traffic = circulation
topic-whereabouts = partie du monde
topic-country = côtes et frontières
topic-city = type de ville
topic-distance = distance
topic-direction = direction
topic-time = fuseau horaire

claim-further = à plus de { $km } km d’ici
claim-nearer = à moins de { $km } km d’ici
claim-direction =
    { $way ->
        [north] plus au nord que { $city }
        [south] plus au sud que { $city }
        [east] plus à l’est que { $city }
       *[west] plus à l’ouest que { $city }
    }
claim-direction-here =
    { $way ->
        [north] plus au nord qu’ici
        [south] plus au sud qu’ici
        [east] plus à l’est qu’ici
       *[west] plus à l’ouest qu’ici
    }
claim-at-noon = il est { $hour } h { $minute } quand il est midi ici
claim-same-time = il est la même heure qu’ici
claim-clocks-ahead = les horloges ont au moins { $hours } heures d’avance sur les nôtres
claim-clocks-behind = les horloges ont au moins { $hours } heures de retard sur les nôtres
claim-clocks-within = les horloges ont au maximum { $hours } heures d’écart avec les nôtres
claim-not = tout sauf { $fact }
claim-either = soit { $fact }, soit { $other }

trait-hair = cheveux
trait-hat = chapeau
trait-eyewear = lunettes
trait-coat = manteau
trait-neckwear = autour du cou
look-black-hair = cheveux noirs
look-red-hair = cheveux roux
look-silver-hair = cheveux argentés
look-beret = béret
look-sun-hat = chapeau de soleil
look-bowler-hat = chapeau melon
look-spectacles = lunettes de vue
look-sunglasses = lunettes de soleil
look-monocle = monocle
look-green-coat = manteau vert
look-blue-coat = manteau bleu
look-yellow-coat = manteau jaune
look-pearls = collier de perles
look-striped-scarf = écharpe rayée
look-bow-tie = nœud papillon

cited-black-hair = cheveux noirs
cited-red-hair = cheveux roux
cited-silver-hair = cheveux argentés
cited-beret = un béret
cited-sun-hat = un chapeau de soleil
cited-bowler-hat = un chapeau melon
cited-spectacles = des lunettes de vue
cited-sunglasses = des lunettes de soleil
cited-monocle = un monocle
cited-green-coat = un manteau vert
cited-blue-coat = un manteau bleu
cited-yellow-coat = un manteau jaune
cited-pearls = un collier de perles
cited-striped-scarf = une écharpe rayée
cited-bow-tie = un nœud papillon

fact-flag-black = un drapeau où il y a du noir
fact-flag-blue = un drapeau où il y a du bleu
fact-flag-green = un drapeau où il y a du vert
fact-flag-orange = un drapeau où il y a de l’orange
fact-flag-red = un drapeau où il y a du rouge
fact-flag-white = un drapeau où il y a du blanc
fact-flag-yellow = un drapeau où il y a du jaune ou de l’or
fact-flag-bird = un drapeau orné d’un oiseau
fact-flag-crescent = un drapeau orné d’un croissant
fact-flag-cross = un drapeau orné d’une croix
fact-flag-star = un drapeau orné d’au moins une étoile
fact-flag-sun = un drapeau orné d’un soleil
fact-flag-no-blue = un drapeau sans trace de bleu
fact-flag-no-green = un drapeau sans trace de vert
fact-flag-no-red = un drapeau sans trace de rouge
fact-flag-no-white = un drapeau sans trace de blanc
fact-flag-no-yellow = un drapeau sans trace de jaune ni d’or
fact-flag-no-star = un drapeau sans la moindre étoile

fact-traffic-left = on roule à gauche
fact-traffic-right = on roule à droite

fact-country-eu = un pays de l’Union européenne
fact-country-island = un État insulaire
fact-country-landlocked = un pays sans accès à la mer
fact-country-coastal = un pays bordé par la mer
fact-country-border = un pays limitrophe de { $country }

fact-city-capital = une capitale nationale
fact-city-not-capital = une ville qui n’est pas la capitale de son pays
fact-city-high = une ville à plus de 1 000 mètres d’altitude
fact-city-olympics = une ville qui a accueilli les Jeux olympiques d’été

fact-in-africa = en Afrique
fact-in-asia = en Asie
fact-in-europe = en Europe
fact-in-north-america = en Amérique du Nord
fact-in-oceania = en Océanie
fact-in-south-america = en Amérique du Sud
fact-north-of-equator = au nord de l’équateur
fact-south-of-equator = au sud de l’équateur
fact-in-tropics = dans la zone tropicale
fact-outside-tropics = hors de la zone tropicale
