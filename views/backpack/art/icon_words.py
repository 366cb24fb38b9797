"""The words that call for each icon. Two words that belong together are joined by a plus."""

# Each line is an icon of the mdi6 font, then its words in the singular.
ICON_WORDS = """
sword sword blade sabre saber katana rapier scimitar claymore cutlass epee
knife-military dagger knife knives penknife dirk machete
axe-battle battle+axe battleaxe halberd
axe axe ax hatchet tomahawk
pickaxe pickaxe pick mattock ice+axe
hammer hammer mallet
mace mace club flail cudgel
spear spear lance pike javelin trident harpoon
bow-arrow bow crossbow
arrow-projectile-multiple arrow quiver
shield shield buckler aegis
shield-cross armour armor mail breastplate cuirass
racing-helmet helmet helm
magic-staff staff wand sceptre scepter rod
crown crown tiara diadem coronet circlet
diamond-stone gem jewel jewellery jewelry diamond ruby emerald sapphire opal crystal topaz pearl
ring ring bracelet bangle earring
necklace necklace amulet pendant talisman locket charm brooch
medal medal medallion badge
seal seal stamp sigil
circle-multiple coin doubloon ducat
gold gold ingot bullion silver nugget
cash money cash banknote
wallet wallet purse
treasure-chest chest treasure coffer casket hoard loot trunk
trophy chalice goblet grail trophy
meditation idol statue statuette figurine relic totem
head bust
bottle-tonic potion elixir tonic vial phial flask poison antidote perfume
bottle-wine wine rum whisky mead champagne
bottle-tonic-outline vase urn amphora jar jug
barrel barrel keg cask
book-open-variant book tome grimoire novel journal diary guide guidebook manual bible atlas
notebook notebook notepad sketchbook
script-text scroll parchment spell treaty deed manuscript
file-document document paper permit visa insurance
email letter envelope
passport passport
ticket ticket boarding+pass
credit-card credit+card bank+card card
cards-playing playing+card deck
dice-multiple dice die game
map map chart
compass compass sextant
telescope telescope spyglass
binoculars binoculars
key-variant key
lock lock padlock
feather feather quill plume
egg egg
seed bean seed nut acorn trail+mix peanut
candle candle
coach-lamp lantern
lamp lamp
flashlight torch flashlight headlamp headtorch head+lamp light
timer-sand hourglass
clock-outline clock alarm
watch watch
mirror mirror
bell bell gong
drama-masks mask
flag-variant flag banner pennant standard
anchor anchor
anvil anvil
scale-balance scales balance
music-clef-treble harp lyre lute
music-note flute
music-circle drum tambourine
guitar-acoustic guitar ukulele banjo
violin violin fiddle
bugle horn bugle trumpet
whistle whistle
crystal-ball orb crystal+ball globe
skull skull
bone bone fossil tooth fang tusk
seat throne chair stool seat
image-frame painting portrait picture tapestry photo
rug rug carpet
flower flower rose lotus
leaf leaf leaves herb spice tobacco
mushroom mushroom
lasso rope cord paracord twine string guyline whip
link-variant chain carabiner karabiner quickdraw harness
tent tent tarp tarpaulin shelter bivvy bivy hammock groundsheet
bed sleeping+bag quilt blanket duvet bedroll pillow liner bed
bed-empty mat mattress sleeping+pad pad
nail peg stake nail piton
hiking pole walking+stick cane
gas-burner stove burner cooker grill
gas-cylinder gas fuel canister propane butane
fire match lighter flint tinder firewood firestarter fire charcoal
pot-steam pot pan saucepan cookset cookware cauldron
kettle kettle
kettle-steam-outline teapot
coffee mug cup coffee tea cocoa thermos
bowl-mix bowl soup noodle rice porridge oat oatmeal muesli cereal pasta stew
silverware-fork-knife cutlery spork fork utensil
silverware-spoon spoon ladle
circle-double plate dish saucer
bottle-soda-classic bottle canteen drink juice soda milk
water water waterskin hydration bladder
water-check water+filter filter purifier
beer beer ale
food-drumstick food meal ration meat chicken jerky dinner lunch breakfast sausage provision
food-apple apple fruit orange banana
carrot carrot vegetable potato
bread-slice bread sandwich loaf toast tortilla
cheese cheese
cookie cookie biscuit snack cracker bar
cake-variant cake
candy chocolate sweet candy sugar
shaker salt pepper
fish fish tuna sardine herring
hook hook fishing+rod tackle
medical-bag first+aid firstaid medkit medical
bandage bandage plaster
pill pill medicine medication painkiller vitamin aspirin ibuprofen tablets
lotion sunscreen suncream sunblock cream lotion shampoo balm sanitiser sanitizer toiletry toiletries
spray spray repellent deodorant
hand-wash soap wipe towel washbag wash+bag
toothbrush toothbrush
toothbrush-paste toothpaste
razor-double-edge razor shaver
hair-dryer hairdryer dryer comb hairbrush
paper-roll toilet+paper toilet+roll tissue tape
tshirt-crew shirt tshirt top clothes clothing jumper sweater fleece hoodie layer vest tunic jersey
tshirt-crew-outline coat jacket cloak cape robe anorak poncho parka waterproof scarf
hanger dress gown suit costume
tshirt-v trousers pants jeans shorts skirt leggings underwear pyjamas pajamas thermal
shoe-sneaker shoe trainer sneaker sandal slipper flip+flop
shoe-print boot crampon gaiter snowshoe
foot-print sock
hand-back-left glove mitten gauntlet
hat-fedora hat cap beanie hood
sunglasses sunglasses goggles shades
glasses glasses spectacles lens
swim swimsuit swimwear bikini trunks wetsuit snorkel
umbrella umbrella parasol
bag-personal backpack rucksack daypack knapsack satchel
sack bag sack pouch
bag-suitcase suitcase luggage briefcase
cellphone phone mobile iphone
tablet tablet ipad kindle ereader reader
laptop laptop computer
camera camera gopro tripod
quadcopter drone
headphones headphones earphones earbud earplug headset
speaker speaker
radio-handheld radio walkie beacon
crosshairs-gps gps satnav tracker
battery-high battery power+bank powerbank
power-plug charger adapter adaptor plug cable
solar-panel solar panel
pencil pencil pen crayon marker
calculator calculator
tools tool toolkit multitool repair wrench spanner screwdriver pliers
content-cut scissors sewing
shovel shovel spade trowel
hand-saw saw
oar paddle oar kayak canoe
bike bike bicycle
ski ski snowboard
soccer ball football frisbee
teddy-bear teddy toy doll
gift gift present souvenir
bomb bomb dynamite grenade
pistol pistol gun musket rifle
"""
