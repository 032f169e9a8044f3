title: @title@
order: @order@
class: @class@
